package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarcSelectionTest {
  private static final String RECORD =
      """
      <record><leader>00000nam a2200000uu 4500</leader><controlfield tag="001">%s</controlfield>
      <datafield tag="650" ind1=" " ind2="0"><subfield code="a">%<s1</subfield></datafield>
      <datafield tag="650" ind1=" " ind2="0"><subfield code="a">%<s2</subfield></datafield></record>
      """;

  @Test
  void anExportTakesWholeRecordsOrIsRefused(@TempDir Path directory) throws IOException {
    Files.writeString(
        directory.resolve("in.marcxml"),
        "<collection>" + RECORD.formatted("a") + RECORD.formatted("b") + "</collection>");
    var notebook = new Notebook(directory);
    notebook.run("%load in.marcxml");
    String export = "%export out.marcxml --where 'cells[\"001\"].value == \"b\"'";
    assertThat(notebook.refusal(export)).contains("--mode records");
    assertThat(notebook.refusal("%export out.mrc --where 'rowIndex != 2'"))
        .contains("--mode records");
    assertThat(notebook.refusal("%export out.mrc --columns 001")).contains("\"leader\"");
    notebook.run(export + " --mode records");
    assertThat(directory.resolve("out.marcxml"))
        .content()
        .contains(">b1<", ">b2<")
        .doesNotContain(">a1<", ">a2<");
  }
}
