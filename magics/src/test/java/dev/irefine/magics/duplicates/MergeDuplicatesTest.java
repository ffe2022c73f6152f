package dev.irefine.magics.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeDuplicatesTest {
  private static final String TABLE =
      """
      g,name,town,seen,mail
      a,J. Roe,,2021-05-01,j@x.org
      ,Kim,Oslo,,
      a,Jane Roe,Leeds,2023-02-01,jane@y.org
      ,Kim,Oslo,,
      a,J. Roe,York,2022-09-30,j@x.org
      b,Lee,Bath,last week,""";

  @TempDir Path directory;

  @Test
  void eachColumnFollowsItsRuleAndOtherRowsStay() {
    Notebook notebook = new Notebook(directory).load(TABLE);
    String magic = "%merge-duplicates g --longest name --newest town --join mail --by seen";
    assertThat(notebook.run(magic).text()).contains("merged 3 rows into 1, leaving 4");
    List<String> merged = notebook.lines();
    assertThat(merged)
        .containsExactly(
            "g,name,town,seen,mail",
            "a,Jane Roe,Leeds,2021-05-01,j@x.org, jane@y.org",
            ",Kim,Oslo,,",
            ",Kim,Oslo,,",
            "b,Lee,Bath,last week,");
    assertThat(notebook.run("%recipe --magics\n%save saved").text()).contains(magic);
    var later = new Notebook(directory);
    later.run("%open saved\n%undo\n%redo");
    assertThat(later.lines()).isEqualTo(merged);
  }

  @Test
  void refusesWhatWouldMergeWrongly() {
    Notebook notebook = new Notebook(directory).load(TABLE);
    assertThat(notebook.refusal("%merge-duplicates g --newest town --by name"))
        .contains("row 1", "not a date");
    assertThat(notebook.refusal("%merge-duplicates g --first name --last name"))
        .contains("two rules");
    notebook.run("%split-cells name --separator ' '");
    assertThat(notebook.refusal("%merge-duplicates g")).contains("records of several rows");
  }
}
