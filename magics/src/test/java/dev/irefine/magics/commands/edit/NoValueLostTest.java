package dev.irefine.magics.commands.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps that reshape a table keep every value, and only a lenient recipe drops any. */
class NoValueLostTest {
  private static final String COLUMNIZE =
      """
      %%apply --lenient
      [{"op": "core/key-value-columnize", "keyColumnName": "size", "valueColumnName": "n"}]""";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(3), Map.of());
  }

  @Test
  void aSecondValueForACellGoesIntoTheRowBelow() {
    notebook.load("state,size,n\nOR,12,1\nWA,12,4\nOR,12,2\nOR,16,3\nOR,16,\n");
    assertThat(notebook.run("%columnize size n").text()).contains("1 extra row");
    assertThat(notebook.lines()).containsExactly("state,12,16", "OR,1,3", ",2,", "WA,4,");
    notebook.run("%undo");
    notebook.run(COLUMNIZE);
    assertThat(notebook.lines()).containsExactly("state,12,16", "OR,2,", "WA,4,");
  }

  @Test
  void aValueWithoutAKeyIsRefused() {
    notebook.load("state,size,n\nOR,12,1\nOR,,2\n");
    assertThat(notebook.refusal("%columnize size n")).contains("\"size\" is blank", "row 2");
    notebook.run(COLUMNIZE);
    assertThat(notebook.lines()).containsExactly("state,12", "OR,1", "OR,");
  }

  @Test
  void columnizeKeepsEachValueAndNoteUnderItsOwnKeyAndRecord() {
    var random = new Random(15);
    for (int round = 0; round < 6; round++) {
      boolean grouped = round % 3 > 0;
      var table = new StringBuilder("g,k,v,note\n");
      var expected = new ArrayList<String>();
      for (int row = 0; row < 15; row++) {
        String group = grouped ? "g" + random.nextInt(3) : "";
        String key = "k" + random.nextInt(3);
        String value = random.nextInt(4) == 0 ? "" : "v" + random.nextInt(4);
        table.append(String.join(",", group, key, value, "n" + row)).append('\n');
        expected.add(group + " note : " + key + " n" + row);
        if (!value.isEmpty()) {
          expected.add(group + " " + key + " " + value);
        }
      }
      notebook.load(table.toString());
      notebook.run((grouped ? "" : "%remove-columns g\n") + "%columnize k v --note note");
      if (grouped) {
        notebook.run("%fill-down g");
      }
      assertThat(values(grouped)).as("%s", table).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void aSplitUnderASelectionKeepsTheOtherCells() {
    notebook.load("city,name\nEly,Ada Lane\nYork,Ben Moss\n");
    notebook.run(
        "%strict\n%split-column name --separator ' ' --where 'cells.city.value == \"Ely\"'");
    assertThat(notebook.lines())
        .containsExactly("city,name 1,name 2", "Ely,Ada,Lane", "York,Ben Moss,");
    String step = notebook.history().at("/steps/0/operation").toString();
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n[" + step + "]");
    assertThat(notebook.lines()).endsWith("Ely,Ada,Lane", "York,,");
    notebook.run("%undo\n%split-column name --where 'cells.city.value == \"Wem\"'");
    assertThat(notebook.lines()).containsExactly("city,name 1", "Ely,Ada Lane", "York,Ben Moss");
  }

  @Test
  void aPureReorderKeepsTheColumnsThatItDoesNotList() {
    String recipe =
        """
        [{"op": "core/column-reorder", "columnNames": ["b", "a"], "isPureReorder": true}]""";
    notebook.load("a,c,b\n1,3,2\n").run("%%apply\n" + recipe);
    assertThat(notebook.lines()).containsExactly("b,a,c", "2,1,3");
    assertThat(notebook.run("%recipe --magics").text()).contains("%reorder-columns b a c");
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n" + recipe);
    assertThat(notebook.lines()).containsExactly("b,a", "2,1");
  }

  /** Each value of the table after its group and its column's name. */
  private List<String> values(boolean grouped) {
    List<String[]> rows = notebook.lines().stream().map(line -> line.split(",", -1)).toList();
    var values = new ArrayList<String>();
    for (String[] row : rows.subList(1, rows.size())) {
      for (int column = grouped ? 1 : 0; column < row.length; column++) {
        for (String value : StringUtils.split(row[column], ';')) {
          values.add((grouped ? row[0] : "") + " " + rows.get(0)[column] + " " + value);
        }
      }
    }
    return values;
  }
}
