package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rewrites of the history the row and split operations allow. */
class OperationFootprintsTest {
  private static final String TABLE = "k,a,b\nx,2-1,p\n,,q\nx,1,q";

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %transform b = value + 1           | %sort a
          %remove-rows --where cells.k==null | %sort a
          %rename a z                        | %sort z --reverse
          %transform a = 1                   | %dedupe b
          %add-column n --from k = 1         | %split-column a --separator -
          """)
  void independentStepsSwap(String first, String second) {
    Notebook notebook = table();
    notebook.run(first + "\n" + second);
    JsonNode result = notebook.table();
    notebook.run("%swap 1 2");
    assertThat(notebook.table()).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %sort a                            | %sort b
          %sort a                            | %dedupe b
          %transform b = 1                   | %sort a --mode records
          %remove-rows --where cells.k==null | %split-column a --separator -
          %rename a z                        | %split-column z --separator - --keep
          %add-column 'a 1' --from k = 1     | %split-column a --separator -
          %transform b = 1                   | %fill-down a
          """)
  void dependentStepsDoNot(String first, String second) {
    Notebook notebook = table();
    notebook.run(first + "\n" + second);
    assertThat(notebook.refusal("%swap 1 2")).startsWith("Cannot swap steps 1 and 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%fill-down a",
        "%blank-down a",
        "%split-cells a --separator -",
        "%join-cells a",
        "%add-rows"
      })
  void aTransformIsUndoneFromUnderAStepThatIgnoresIt(String step) {
    Notebook without = table();
    without.run(step);
    Notebook notebook = table();
    notebook.run("%transform k = value\n%transform b = 'changed'\n" + step + "\n%undo 2");
    assertThat(notebook.table()).isEqualTo(without.table());
    assertThat(notebook.refusal("%undo 1")).startsWith("Cannot undo step 1");
  }

  @ParameterizedTest
  @CsvSource({"first, a k n b", "last, k n b a", "left, k a n b", "right, k n b a"})
  void aRelativeMoveEndsInTheSamePlaceAfterASwap(String direction, String columns) {
    Notebook notebook = table();
    notebook.run("%add-column n --from k = 1");
    notebook.run(
        "%%apply\n{\"op\": \"core/column-move-" + direction + "\", \"columnName\": \"a\"}");
    assertThat(notebook.lines()).startsWith(columns.replace(' ', ','));
    notebook.run("%swap 1 2");
    assertThat(notebook.lines()).startsWith(columns.replace(' ', ','));
  }

  private Notebook table() {
    return new Notebook(directory).load(TABLE);
  }
}
