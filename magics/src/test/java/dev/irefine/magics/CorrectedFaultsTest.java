package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where OpenRefine's operations are wrong, and ours differ on purpose. */
class CorrectedFaultsTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'core/row-reorder', 'sorting': {'criteria': [{'valueType': 'string', 'column': 'gone'}]}",
        "'core/row-duplicate-removal', 'criteria': ['a', 'gone']",
        "'core/transpose-rows-into-columns', 'columnName': 'gone', 'rowCount': 2",
        "'core/transpose-columns-into-rows', 'startColumnName': 'gone', 'combinedColumnName': 'c'",
        "'core/key-value-columnize', 'keyColumnName': 'a', 'valueColumnName': 'b', 'noteColumnName': 'gone'",
        "'core/column-multi-removal', 'columnNames': ['a', 'gone']"
      })
  void aMissingColumnIsRefused(String operation) {
    Notebook notebook = table("a,b\n2,x\n1,x");
    assertThat(
            notebook.refusal("%%apply --lenient\n{\"op\": " + operation.replace('\'', '"') + "}"))
        .contains("gone");
    assertThat(notebook.lines()).containsExactly("a,b", "2,x", "1,x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%split-column", "%split-cells"})
  void aSplitIntoLengthsDropsNoText(String magic) {
    Notebook notebook = table("id,v\n1,abcd\n2,abcdefg");
    assertThat(notebook.refusal(magic + " v --lengths 2 2")).contains("Add a last length of 3");
    notebook.run(magic + " v --lengths 2 2 3");
    assertThat(notebook.lines()).last().asString().endsWith(",efg");
  }

  @Test
  void aSplitGuessesTypesByColumnAndKeepsCodes() {
    Notebook notebook = table("v\n007; 5\n12;6\n13;");
    notebook.run("%split-column v --separator ; --guess-types");
    assertThat(notebook.table().get("rows")).hasToString("[[\"007\",5],[\"12\",6],[\"13\",\"\"]]");
  }

  @Test
  void rowsWithEqualHashesAreNoDuplicates() {
    Notebook notebook = table("v\nAa\nBB\nAa");
    notebook.run("%dedupe");
    assertThat(notebook.lines()).containsExactly("v", "Aa", "BB");
  }

  @Test
  void duplicatesByNoColumnAreRefused() {
    assertThat(
            table("v\na\nb")
                .refusal("%%apply\n{\"op\": \"core/row-duplicate-removal\", \"criteria\": []}"))
        .contains("compares no columns");
  }

  @Test
  void columnizeNeverGivesTwoColumnsOneName() {
    Notebook notebook = table("id,k,v\n1,id,x\n1,id2,y");
    notebook.run("%columnize k v");
    assertThat(notebook.lines()).containsExactly("id,id2,id22", "1,x,y");
  }

  @Test
  void errorsSortAsErrorsAmongText() {
    Notebook notebook = table("n,v\n1,\n2,?\n3,b\n4,a");
    notebook.run("%transform v --where 'value == \"?\"' --on-error store = value.toNumber()");
    notebook.run("%sort v\n%remove-columns v");
    assertThat(notebook.lines()).containsExactly("n", "4", "3", "2", "1");
  }

  @Test
  void anErrorsMessageIsNotSplitIntoRows() {
    Notebook notebook = table("n,v\n1,?");
    notebook.run(
        "%transform v --on-error store = value.toNumber()\n%split-cells v --separator ' '");
    assertThat(notebook.table().get("rows"))
        .singleElement()
        .matches(row -> row.get(1).has("error"));
  }

  private Notebook table(String csv) {
    return new Notebook(directory).load(csv);
  }
}
