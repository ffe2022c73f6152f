package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which cells are the same key, and which are no key, in each magic that compares rows. */
class KeysTest {
  private static final String NUMBERS = "%transform id = value.toNumber()";

  @TempDir private Path folder;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(folder, Notebook.settings().withBlockRows(2), Map.of());
  }

  @Test
  void equalNumbersAreOneGroup() {
    load("t", "id,n\n7.0,1\n7.5,2\n7,4");
    notebook.run(NUMBERS + "\n%group id --sum n --as sums");
    assertThat(notebook.lines()).containsExactly("id,sum_n", "7.0,5", "7.5,2");
    notebook.run("%use t\n%transform n = 'all'\n%group n --distinct id --as ids");
    assertThat(notebook.lines()).endsWith("all,2");
    notebook.run("%use t\n%group n --across id --as pivot");
    assertThat(notebook.lines()).containsExactly("n,7,7.5", "all,2,1");
    assertThat(notebook.refusal("%use t\n%assert id --unique")).contains("has the same id");
  }

  /** Over 16 blocks take the shuffles, and one key is then a large group. */
  @Test
  @Tag("slow")
  void equalNumbersAreOneGroupInALargeTable() {
    load("t", "id,n\n" + "7.0,7\n7,7.0\n".repeat(20));
    notebook.run(NUMBERS + "\n%transform n = value.toNumber()");
    notebook.run("%group id --count --distinct n --median n --as all");
    assertThat(notebook.lines()).hasSize(2).endsWith("7.0,40,1,7.0");
  }

  @Test
  void equalNumbersJoinAndSpacesDoNot() {
    load("other", "id,town\n7.0,Oslo\n\" \",Bath\n8.0,Cork");
    notebook.run(NUMBERS);
    load("t", "id\n7\n\" \"");
    notebook.run("%join other --on id --how full");
    assertThat(notebook.lines()).containsExactly("id,town", "7,Oslo", " ,", " ,Bath", "8.0,Cork");
    notebook.run("%undo\n%lookup other --on id --take town");
    assertThat(notebook.lines()).containsExactly("id,town", "7,Oslo", " ,");
    String recipe = notebook.run("%recipe").text();
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n" + recipe.substring(recipe.indexOf('[')));
    assertThat(notebook.lines()).containsExactly("id,town", "7,", " ,Bath");
  }

  @Test
  void aNumberMatchesTheTextThatReadsTheSameButTwoTextsMustBeEqual() {
    load("other", "id,town\n2.0,Oslo\n2.5,Bath\n3,Cork");
    load("t", "id\n2.0\n2.5\n3.0");
    notebook.run("%lookup other --on id --take town");
    assertThat(notebook.lines()).containsExactly("id,town", "2.0,Oslo", "2.5,Bath", "3.0,");
    notebook.run("%undo\n" + NUMBERS + "\n%assert id --in other id\n%join other --on id");
    assertThat(notebook.lines()).containsExactly("id,town", "2.0,Oslo", "2.5,Bath", "3.0,Cork");
    assertThat(notebook.run("%diff --against other --on id").text())
        .doesNotContain("Removed", "Added");
    notebook.run("%use other\n%assert id --in t id");
  }

  @Test
  void aLenientLookupIsWrittenOutAsLenient() {
    load("other", "id,town\n\" \",Bath");
    load("t", "id\n\" \"");
    String recipe = notebook.run("%lookup other --on id --take town\n%recipe").text();
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n" + recipe.substring(recipe.indexOf('[')));
    assertThat(notebook.run("%recipe --magics").text()).contains("%apply --lenient");
  }

  @Test
  void aKeyOfSpacesNeedNotBeInAnotherProject() {
    load("other", "id\na");
    load("t", "id\na\n\" \"\nb");
    notebook.run("%reject-unless id --in other id");
    assertThat(notebook.lines()).containsExactly("id", "a", " ");
  }

  @Test
  void removingARowOfTheOtherProjectChangesNoOtherMatch() {
    load("other", "id,town\n7,Oslo\n8.0,Cork");
    notebook.run(NUMBERS + "\n%remove-rows --where 'cells.id.value == 8'");
    load("alone", "id,town\n7,Oslo");
    notebook.run(NUMBERS);
    load("t", "id\n7.0");
    for (String project : List.of("other", "alone")) {
      notebook.run("%lookup " + project + " --on id --take town");
      assertThat(notebook.lines()).containsExactly("id,town", "7.0,Oslo");
      notebook.run("%undo");
    }
  }

  @Test
  void aDateOfSpacesIsNeverTheNewest() {
    load("t", "id,town,day\na,Bath,\" \"\na,Oslo,2020-01-01");
    notebook.run("%merge-duplicates id --newest town --by day");
    assertThat(notebook.lines()).endsWith("a,Oslo,2020-01-01");
  }

  @Test
  void aMergeTakesNoSpacesOrErrorsForValues() {
    load("t", "id,town,n\na,\" \",x\n\" \",Bath,1\na,Leeds,2\n\" \",Cork,3");
    notebook.run("%transform n --on-error store = value.toNumber()\n%merge-duplicates id");
    assertThat(notebook.lines()).containsExactly("id,town,n", "a,Leeds,2", " ,Bath,1", " ,Cork,3");
  }

  @Test
  void rowsWithoutAKeyAreNotRejectedAsCopies() {
    load("t", "id,n\n,1\n,2\na,3\na,4");
    assertThat(notebook.refusal("%assert id --unique")).contains("2 rows");
    notebook.run("%reject-unless id --unique");
    assertThat(notebook.lines()).containsExactly("id,n", ",1", ",2", "a,3");
  }

  @Test
  void aMergedRowIsRejectedWithWhatItTookFromOthers() throws IOException {
    load("t", "id,amount\n1,\n1,abc");
    notebook.run("%merge-duplicates id\n%reject-unless amount --type number");
    notebook.run("%export rejected.csv --rejected");
    assertThat(Files.readString(folder.resolve("rejected.csv"))).contains("1,abc,");
  }

  @Test
  void aDiffPairsNoRowsWithoutAKey() {
    load("before", "id,name\n,Ada\n1,Bo");
    load("after", "id,name\n1,Bo\n,Cy\n,Di");
    assertThat(notebook.run("%diff --against before --on id").text())
        .contains("Removed 1 row.", "Added 2 rows.")
        .doesNotContain("Changed");
  }

  private void load(String name, String csv) {
    notebook.run("%%load --separator , --header-row 1 --keep-blank-rows --as " + name + "\n" + csv);
  }
}
