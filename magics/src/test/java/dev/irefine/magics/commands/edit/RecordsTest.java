package dev.irefine.magics.commands.edit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No step hands a value to another record, unless the user asks for single rows. */
class RecordsTest {
  private static final String SPLIT = "%split-cells tags --separator ;";
  private static final String JOIN = "%join-cells tags --separator ;";
  private static final String TABLE = "id,city,tags\n1,York,a;b\n2,Ely,c;d\n";
  private static final String SORT =
      """
      [{"op": "core/row-reorder", "mode": "row-based",
        "sorting": {"criteria": [{"column": "city", "valueType": "string"}]}}]""";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(3), Map.of());
  }

  @Test
  void aSortByARecordsOwnColumnTakesWholeRecordsAndPassesStrict() {
    notebook.load(TABLE).run("%strict\n" + SPLIT);
    assertThat(notebook.run("%sort city").text()).contains("sorted 2 records", "whole records");
    notebook.run(JOIN);
    assertThat(notebook.lines()).containsExactly("id,city,tags", "2,Ely,c;d", "1,York,a;b");
  }

  @Test
  void whatCouldMeanRowsOrRecordsIsRefused() {
    notebook.load(TABLE + "3,Bath,e;b\n").run(SPLIT);
    for (String cell :
        List.of(
            "%sort tags",
            "%dedupe tags",
            "%remove-rows --where 'cells.tags.value == \"c\"'",
            "%keep-rows --where 'cells.tags.value == \"d\"'")) {
      assertThat(notebook.refusal(cell)).contains("has no id", "--mode records", "--mode rows");
    }
    assertThat(notebook.refusal("%remove-rows --where 'isBlank(cells.city.value)'"))
        .contains("row 2", "only because it is blank");
  }

  @Test
  void furtherRowsCanGoAlone() {
    notebook.load(TABLE).run(SPLIT + "\n%remove-rows --where 'cells.tags.value == \"b\"'");
    assertThat(notebook.lines()).containsExactly("id,city,tags", "1,York,a", "2,Ely,c", ",,d");
    notebook.run("%remove-rows --where 'isBlank(cells.id.value)'");
    assertThat(notebook.lines()).containsExactly("id,city,tags", "1,York,a", "2,Ely,c");
  }

  @Test
  void singleRowsAreTakenWhenAskedForAndTheRecipeSaysSo() {
    notebook.load(TABLE).run(SPLIT + "\n%sort city --mode rows");
    assertThat(notebook.lines()).endsWith("2,Ely,c", "1,York,a", ",,b", ",,d");
    assertThat(notebook.history().at("/steps/1/operation/breakRecords").asBoolean()).isTrue();
    assertThat(notebook.run("%recipe --magics").text()).contains("--mode rows");
  }

  @Test
  void onlyALenientRecipeSortsTheRowsApart() {
    notebook.load(TABLE).run(SPLIT);
    notebook.run("%%apply\n" + SORT);
    assertThat(notebook.lines()).endsWith("2,Ely,c", ",,d", "1,York,a", ",,b");
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n" + SORT);
    assertThat(notebook.lines()).endsWith("2,Ely,c", "1,York,a", ",,b", ",,d");
  }

  @Test
  void blanksInAnOrdinaryTableMakeNoRecords() {
    notebook.load("id,city,tags\n1,York,a\n,Bath,\n2,Ely,c;d\n").run(SPLIT + "\n" + JOIN);
    notebook.run("%sort city");
    assertThat(notebook.lines()).endsWith(",Bath,", "2,Ely,c;d", "1,York,a");
  }

  @Test
  void recordsOutlastChangesToTheirColumns() {
    notebook
        .load(TABLE)
        .run(SPLIT + "\n%rename id n\n%move-column tags 1\n%add-rows --values z 3 Wem");
    notebook.run("%remove-columns n\n%sort city");
    assertThat(notebook.lines())
        .containsExactly("tags,city", "c,Ely", "d,", "z,Wem", "a,York", "b,");
  }

  @Test
  void turnedColumnsStayWithTheirRecords() {
    notebook.load("id,a,b\n2,p,q\n1,r,s\n").run("%columns-to-rows a b\n%sort id");
    assertThat(notebook.lines()).endsWith("1,a,r", ",b,s", "2,a,p", ",b,q");
  }

  @Test
  void nestedFilesLoadAsRecordsAndASaveKeepsThem() throws IOException {
    notebook.write(
        "a.json",
        """
        [{"id": 3, "tags": ["a", "b"]}, {"id": 2, "tags": ["c", "d"]}]""");
    notebook.write(
        "b.json",
        """
        [{"id": 1, "tags": ["e"]}]""");
    notebook.run("%load *.json\n%save kept\n%open kept\n%sort id");
    assertThat(notebook.lines()).endsWith("1,e", "2,c", ",d", "3,a", ",b");
  }

  @Test
  void recordsModeComparesWholeRecordsUnlessLenient() {
    notebook.load("id,tags\n1,a\n,rush\n2,b\n,rush\n2,b\n,rush\n2,b\n");
    notebook.run("%dedupe --mode records");
    assertThat(notebook.lines()).containsExactly("id,tags", "1,a", ",rush", "2,b", ",rush", "2,b");
    notebook.run("%undo");
    notebook.run(
        """
        %%apply --lenient
        [{"op": "core/row-duplicate-removal", "criteria": ["id", "tags"],
          "engineConfig": {"mode": "record-based", "facets": []}}]""");
    assertThat(notebook.lines()).containsExactly("id,tags", "1,a", ",rush", "2,b");
  }

  @Test
  void aJoinWarnsOnlyOfRowsWithDataOfTheirOwn() {
    notebook.load("id,city,tags\n1,York,a\n,Bath,b\n");
    assertThat(notebook.run(JOIN).text()).contains("Warning", "1 row with no id", "row 2");
    notebook.load("id,who,tags\n1,p;q,a;b\n").run(SPLIT + "\n%split-cells who --separator ;");
    assertThat(notebook.run(JOIN).text()).doesNotContain("Warning");
  }

  /** The law: between a split and a join, these steps do what they do without them. */
  @Test
  @Tag("slow")
  void stepsOnRecordsEqualTheSameStepsOnUnsplitRows() {
    var random = new Random(15);
    List<String> steps =
        List.of(
            "%sort city",
            "%sort city --reverse --then id",
            "%dedupe",
            "%dedupe city",
            "%dedupe city tags --mode records",
            "%remove-rows --where 'cells.city.value == \"Ely\"'",
            "%remove-rows --where 'cells.city.value != \"York\"'",
            "%keep-rows --where 'cells.city.value != \"Ely\"'",
            "%keep-rows --where 'cells.city.value == \"York\"'");
    for (String step : steps) {
      for (int round = 0; round < 2; round++) {
        var table = new StringBuilder("id,city,tags\n0,Ely,a;b\n");
        for (int row = 0; row < 8; row++) {
          String tags =
              random.ints(1 + random.nextInt(5), 0, 2).mapToObj(n -> "t" + n).collect(joining(";"));
          table.append(
              "%d,%s,%s\n"
                  .formatted(random.nextInt(2), random.nextBoolean() ? "York" : "Ely", tags)
                  .repeat(1 + random.nextInt(2)));
        }
        notebook.load(table.toString()).run(step);
        List<String> expected = notebook.lines();
        notebook.load(table.toString()).run(SPLIT + "\n" + step + "\n" + JOIN);
        assertThat(notebook.lines()).as("%s on %s", step, table).isEqualTo(expected);
      }
    }
  }

  @Test
  void anEmptyPieceEndsNoRecord() {
    notebook.load("id,city,tags\n1,York,a;;b\n2,Ely,c\n3,Bath,d;;e\n").run(SPLIT);
    notebook.run("%sort city --mode records\n%keep-rows --where 'cells.city.value != \"Bath\"'");
    notebook.run(JOIN);
    assertThat(notebook.lines()).containsExactly("id,city,tags", "2,Ely,c", "1,York,a;b");
  }
}
