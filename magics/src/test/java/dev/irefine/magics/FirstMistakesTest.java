package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What someone types who has not read the manual leads to what they meant. */
class FirstMistakesTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() throws IOException {
    Files.writeString(directory.resolve("Grants.csv"), "Day,Amount (£)\n21/3/24,5\n4/3/2024,6\n");
    notebook = new Notebook(directory);
    notebook.run("%load Grants.csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          help                           | Write %help.
          remove-rows --selected         | Write %remove-rows.
          %head                          | %help lists them.
          %load grant.csv                | Did you mean "Grants.csv"?
          %facet Amount                  | Did you mean "Amount (£)"?
          %transform Day = value.lower() | Did you mean "toLowercase"?
          """)
  void aRefusalNamesTheRemedy(String cell, String remedy) {
    assertThat(notebook.refusal(cell)).contains(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %keep-rows --where 'Day == "tbc"'           | Write cells.Day.value
          %transform Day = value.toDate()             | Write toDate(false)
          %transform Day = value.toDate(true)         | against the given order in 1 date
          %transform Day = value.toDate("dd/MM/yyyy") | before 100 in 1 date
          """)
  void aStepThatMayMisleadWarns(String cell, String warning) {
    assertThat(notebook.run(cell).text()).contains(warning);
  }

  @Test
  void theAdviceOnDatesReadsThemAllWithNoWarning() {
    notebook.run("%strict\n%transform Day = value.toDate(false).toString('yyyy-MM-dd')");
    assertThat(notebook.table().get("rows"))
        .extracting(row -> row.get(0).asText())
        .containsExactly("2024-03-21", "2024-03-04");
  }

  @Test
  void aFunctionWithTheNameOfAMagicIsStillGrel() {
    assertThat(notebook.run("sort ([2, 1])").text()).contains("[1, 2]");
  }
}
