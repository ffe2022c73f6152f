package dev.irefine.magics.commands.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MostCommonMagicTest {
  private static final String TABLE =
      "zip,city\n1,Leeds\n2,York\n1,Leads\n1,Leeds\n,Hull\n1,\n3,Bath\n1,York\n3,Wells\n3,\n2,\n,";

  @TempDir Path directory;

  private String cities(Notebook notebook) {
    return notebook.lines().stream()
        .skip(1)
        .map(line -> line.split(",", -1)[1])
        .collect(Collectors.joining("|"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', Leeds|York|Leeds|Leeds|Hull|Leeds|Bath|Leeds|Wells||York|",
    "--only typos, Leeds|York|Leeds|Leeds|Hull||Bath|York|Wells|||",
    "--only others, Leeds|York|Leads|Leeds|Hull||Bath|Leeds|Wells|||",
    "--only blanks --votes 2, Leeds|York|Leads|Leeds|Hull|Leeds|Bath|York|Wells|||",
    "--share 51, Leeds|York|Leads|Leeds|Hull||Bath|York|Wells||York|"
  })
  void tiesAndBlankKeysAreLeftWhateverTheBlockSize(String options, String expected) {
    for (int blockRows : new int[] {5, 100}) {
      var notebook =
          new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of());
      notebook.load(TABLE).run("%most-common city --by zip " + options);

      assertThat(cities(notebook)).isEqualTo(expected);
    }
  }

  @Test
  void aValueThatWinsAnotherGroupIsNoTypo() {
    Notebook notebook = new Notebook(directory).load("k,country\n1,Iraq\n1,Iraq\n1,Iran\n2,Iran");

    assertThat(notebook.run("%most-common country --by k --only typos").text())
        .contains("changed 0 cells");
  }

  @Test
  void theStepIsSavedAndWrittenBackWithItsOptions() {
    String magic = "%most-common city --by zip --only blanks typos --share 50 --votes 2";
    Notebook notebook = new Notebook(directory).load(TABLE);
    notebook.run(magic + "\n%save kept");

    var reopened = new Notebook(directory);
    reopened.run("%open kept");

    assertThat(reopened.run("%recipe --magics").text()).contains(magic);
    reopened.run("%undo\n%redo");
    assertThat(reopened.lines()).isEqualTo(notebook.lines());
  }

  @Test
  void aMissingOrUselessKeyIsRefused() {
    Notebook notebook = new Notebook(directory).load(TABLE);

    assertThat(notebook.refusal("%most-common city")).contains("it needs --by");
    assertThat(notebook.refusal("%most-common city --by city"))
        .contains("grouped by other columns");
  }
}
