package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ByExampleTest {
  private Notebook notebook;

  @BeforeEach
  void load(@TempDir Path directory) {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.load("full name,fee\nAda Lane,12.5\nMary Jo Nye,7\n,\nCy Moss,1200");
  }

  @Test
  void itAddsAPlainColumnAndListsTheDoubtfulRows() {
    Notebook.Shown shown =
        notebook.run("%by-example last --from 'full name' --example 'Ada Lane' Lane");
    assertThat(notebook.lines()).contains("Mary Jo Nye,Nye,7", ",,");
    JsonNode doubt = shown.json("by-example").at("/doubts/0");
    assertThat(doubt.toString()).contains("\"row\":1", "\"Nye\"", "\"Jo\"");
    assertThat(notebook.run("%recipe --magics").text())
        .contains("%add-column last --from 'full name' = value.split(\" \")[-1]");
  }

  @Test
  void examplesStandForTypedCellsInSeveralColumns() {
    notebook.run("%transform fee = value.toNumber()");
    notebook.run(
        "%by-example due --from fee 'full name' --example 12.5 'Ada Lane' 'Ada: 12.50' --position 1");
    assertThat(notebook.lines()).contains("Cy: 1200.00,Cy Moss,1200");
  }

  @Test
  void badExamplesAreRefusedAndAConstantIsWarnedOf() {
    assertThat(notebook.refusal("%by-example x --from fee --example 7"))
        .contains("--example INPUT... OUTPUT");
    assertThat(notebook.refusal("%by-example x --from fee --example 7 8 9"))
        .contains("example 1 has 3 values, but needs 2");
    assertThat(notebook.refusal("%by-example x --from fe --example 7 8"))
        .contains("no column \"fe\"");
    assertThat(notebook.refusal("%by-example x --from fee --example 7 a --example 7 b"))
        .contains("is to give both");
    assertThat(notebook.refusal("%by-example x --from fee --example 7 plum --example 1200 fig"))
        .contains("no expression was found");
    assertThat(notebook.run("%by-example x --from fee --example 7 plum").text())
        .contains("Every row gets the same result");
  }
}
