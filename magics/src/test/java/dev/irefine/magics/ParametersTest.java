package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest {
  @TempDir Path directory;

  @Test
  void theEnvironmentOverridesAParameterInItsOwnType() {
    Notebook notebook = overriding(Map.of("IREFINE_PARAM_n", "7", "IREFINE_PARAM_b", "FALSE"));
    notebook.run("n = 1\nb = True\ns = \"a\\tb\" # injected\nnone = None");
    assertThat(
            notebook.run("(params.n + 1) + params.s + isNull(params.none) + not(params.b)").text())
        .isEqualTo("8a\tbtruetrue");
  }

  @ParameterizedTest
  @CsvSource({"1O, 10, a number", "1e999, 10, a number", "no, True, true or false"})
  void anOverrideOfAnotherTypeWarnsAndSoFailsAStrictRun(String text, String own, String type) {
    Notebook notebook = overriding(Map.of("IREFINE_PARAM_p", text));
    assertThat(notebook.run("p = " + own).text()).contains("IREFINE_PARAM_p is not " + type);
    assertThat(notebook.refusal("%strict\np = " + own)).contains("under %strict");
  }

  @Test
  void aLongValueMayBeWrappedAsPapermillWrapsIt() {
    var notebook = new Notebook(directory);
    String injected = "# Parameters\nsource = (\n    \"$1 (june).csv\"\n)\nn = 1_000.2_5\n";
    notebook.run(injected);
    assertThat(notebook.run("params.source + params.n").text()).isEqualTo("$1 (june).csv1000.25");
    assertThat(notebook.refusal(injected + "oops")).startsWith("Cannot read line 6:");
  }

  @ParameterizedTest
  @CsvSource({"123456789012345678901234", "1e999"})
  void aNumberThatWouldLoseDigitsIsRefused(String literal) {
    assertThat(new Notebook(directory).refusal("id = " + literal)).contains("Put it in quotes");
  }

  private Notebook overriding(Map<String, String> environment) {
    return new Notebook(directory, Notebook.settings(), environment);
  }

  /** Cells stand between bars. The one that ends in a line break is papermill's. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Parameters\nm = \"june\"\n|m = \"may\"",
        "# Parameters\nm = (\n    \"june\"\n)\n|%%load\na\n1|# Parameters\nm = \"may\"",
        "m = \"may\"|# Parameters\nm = \"june\"\n",
        "# Parameters\nm = \"may\"|# Parameters\nm = \"june\"\n",
        "m = \"may\"|# Parameters\nm = \"july\"\n|m = \"june\"",
        "# Parameters\nm = \"july\"\n|m = \"may\"|m = \"june\""
      })
  void papermillsValueReplacesTheNotebooksDefaultTaggedOrNot(String cells) {
    var notebook = new Notebook(directory);
    notebook.run("%strict");
    List.of(cells.split("\\|", -1)).forEach(notebook::run);
    assertThat(notebook.run("params.m").text()).isEqualTo("june");
  }

  @Test
  void papermillsValueStillWinsWhenTheDefaultRunsAgain() {
    var lab = new LabNotebook(directory);
    lab.type("# Parameters\nm = \"june\"\n");
    assertThat(lab.run(lab.type("m = \"may\"")).text()).contains("papermill");
    assertThat(lab.kernel.run("params.m").text()).isEqualTo("june");
  }

  @Test
  void twoCellsThatCouldBePapermillsAreRefused() {
    var notebook = new Notebook(directory);
    notebook.run("# Parameters\nm = \"june\"\n");
    assertThat(notebook.refusal("# Parameters\nm = \"may\"\n")).contains("Change that comment");
  }
}
