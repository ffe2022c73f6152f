package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class DiffTest {
  private static final String STEPS =
      """
      %transform n = value.toNumber()
      %remove-rows --where 'cells.id.value == "a"'
      %sort id --reverse
      %rename town city
      %edit 1 city Bath
      %add-column big --from n = if(value > 2, "yes", null)
      """;

  @TempDir Path directory;

  private Notebook towns(int blockRows) {
    var notebook = new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of());
    notebook.run("%%load --as towns\nid,n,town\na,1,Ely\nb,2,\nc,3,York");
    return notebook;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 65_536})
  void aRangeOfStepsBecomesAProjectOfChanges(int blockRows) {
    Notebook notebook = towns(blockRows);
    notebook.run(STEPS + "%diff .. --as changes");
    assertThat(notebook.lines())
        .containsExactly(
            "row,column,old,new,step,change",
            "1,n,1,1,1,text to number",
            "2,n,2,2,1,text to number",
            "3,n,3,3,1,text to number",
            "1,id,a,,2,row removed",
            "1,n,1,,2,row removed",
            "1,town,Ely,,2,row removed",
            ",,,,3,rows rearranged",
            ",city,town,city,4,column renamed",
            "1,city,York,Bath,5,changed",
            "1,big,,yes,6,column added");
    assertThat(notebook.table().at("/rows/0").toString()).startsWith("[1,\"n\",\"1\",1,");
  }

  @Test
  void aProjectOfChangesIsSavedAndFollowsAnEditedCell() {
    Notebook notebook = towns(65_536);
    notebook.run("%edit 1 town Bath", "edit");
    notebook.run("%diff 1 --as changes", "diff");
    notebook.run("%edit 1 town Hull", "edit");
    notebook.run("%diff 1 --as changes", "diff");
    notebook.run("%save kept\n%close changes\n%open kept");
    assertThat(notebook.lines()).endsWith("1,town,Ely,Hull,1,changed").hasSize(2);
  }

  @Test
  void anAddedCopyOfARowIsTheOnlyChange() {
    Notebook notebook = towns(2);
    notebook.run("%%load --as more\nid,n,town\nb,2,\n");
    notebook.run("%use towns\n%append more\n%diff 1 --as changes");
    assertThat(notebook.lines()).endsWith("4,id,,b,1,row added", "4,n,,2,1,row added").hasSize(3);
  }

  @Test
  void aMarkOrAMatchIsNotHiddenByASort() {
    Notebook notebook = towns(2);
    notebook.run("%%load --as list\nid,name\n1,York");
    notebook.run("%use towns\n%flag --where 'row.index == 1'\n%sort id --reverse");
    notebook.run("%reconcile town --service list");
    assertThat(notebook.run("%diff 2").text()).contains("The rows are the same");
    assertThat(notebook.run("%diff 1..2").text())
        .contains("Removed 1 row.", "Added 1 row.", "add --as NAME");
    assertThat(notebook.run("%diff 2..3").text()).contains("Removed 2 rows.", "Added 2 rows.");
  }

  @Test
  void historyCountsEachStepAndADiffShowsNewTypes() {
    Notebook notebook = towns(65_536);
    notebook.run(STEPS + "%star --where true\n%transform id = value");
    assertThat(notebook.history().findValuesAsText("text"))
        .containsExactly(
            "3 cells changed",
            "1 row removed",
            "rows rearranged",
            "1 column renamed",
            "1 cell changed",
            "1 column added, 1 cell filled",
            "2 rows marked",
            "none");
    assertThat(notebook.run("%diff 1..2").text())
        .contains("Changed 2 cells in n, 2 from text to number.", "\"2\" → 2", "Removed 1 row.");
  }

  @Test
  void twoProjectsAreComparedByKey() {
    Notebook notebook = towns(2);
    notebook.run("%%load --as june\ncode,n,town\nd,4,Hull\nc,3,Leeds\nb,2,Bath");
    assertThat(notebook.run("%diff --against towns --on code id").text())
        .contains("Changed 2 cells in town.", "York → Leeds", "Removed 1 row.", "Added 1 row.");
    notebook.run("%diff --against towns --on code id --as changes");
    assertThat(notebook.lines())
        .startsWith("row,column,old,new,key,change")
        .contains("2,town,York,Leeds,c,changed", "3,town,,Bath,b,filled")
        .contains("1,town,Ely,,a,row removed", "1,town,,Hull,d,row added");
  }

  @Test
  void badComparisonsAreRefused() {
    Notebook notebook = towns(65_536);
    notebook.run("%%load --as june\nid,n\na,1\na,2");
    assertThat(notebook.refusal("%diff --against towns --on id"))
        .contains("row 2 of june has the key \"a\"");
    assertThat(notebook.refusal("%diff --against towns --on town"))
        .contains("june has no column \"town\"");
    assertThat(notebook.refusal("%diff --against towns")).contains("it needs --on");
    assertThat(notebook.refusal("%diff --against towns --on n --as towns"))
        .contains("would replace");
    assertThat(notebook.refusal("%diff 1..2")).contains("0 steps are applied");
    assertThat(notebook.refusal("%diff")).contains("it needs either steps");
    assertThat(notebook.run("%diff .. --as none").text()).contains("0 changes");
  }

  /** Writing each change's new value into the first table must give the last one. */
  @Test
  void theChangesTurnTheOldTableIntoTheNew() {
    var random = new Random(7);
    Notebook notebook = towns(3);
    for (int round = 0; round < 5; round++) {
      List<List<String>> old = randomTable(random);
      List<List<String>> wanted = randomTable(random);
      notebook.run("%%load --separator , --header-row 1 --as old\n" + csv(old));
      notebook.run("%%load --separator , --header-row 1 --as new\n" + csv(wanted));
      notebook.run("%diff --against old --on k --as changes");
      var rows = new HashMap<String, List<String>>();
      old.forEach(row -> rows.put(row.get(0), new ArrayList<>(row)));
      for (String line : notebook.lines().stream().skip(1).toList()) {
        String[] change = line.split(",", -1);
        List<String> row = rows.computeIfAbsent(change[4], key -> Arrays.asList("", "", ""));
        assertThat(row.set("kab".indexOf(change[1]), change[3])).isEqualTo(change[2]);
      }
      rows.values().removeIf(row -> row.get(0).isEmpty());
      assertThat(rows.values()).containsExactlyInAnyOrderElementsOf(wanted);
    }
  }

  @Test
  void aReportTellsEachStepAndKeepsTextAsText() throws IOException {
    Notebook notebook = towns(65_536);
    notebook.run(
        "%edit 1 town '<script>x</script>'\n%transform id = value.toNumber()\n%report done.html");
    assertThat(Files.readString(directory.resolve("done.html")))
        .contains("After 2 steps it has 3 rows and 3 columns.", "1 cell changed", "Ely")
        .contains("&lt;script&gt;", "The expression failed in 3 rows")
        .doesNotContain("<script");
    assertThat(notebook.refusal("%report done.pdf")).contains("must end in .html");
  }

  private static List<List<String>> randomTable(Random random) {
    List<String> cells = List.of("", "x", "y");
    var rows = new ArrayList<List<String>>();
    random
        .ints(12, 0, 20)
        .distinct()
        .forEach(
            key ->
                rows.add(
                    List.of(
                        "k" + key, cells.get(random.nextInt(3)), cells.get(random.nextInt(3)))));
    return rows;
  }

  private static String csv(List<List<String>> rows) {
    return rows.stream().map(row -> String.join(",", row)).collect(joining("\n", "k,a,b\n", ""));
  }
}
