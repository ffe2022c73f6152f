package dev.irefine.magics.commands.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateMagicTest {
  @TempDir Path folder;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook =
        new Notebook(folder, Notebook.settings().withBlockRows(2), Map.of())
            .load("a,b c,d\nx,\"q\"\"r\",1\n,y,\nz,,3\n");
  }

  /** The answers are OpenRefine 3.9.5's, but for null and the exponent. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " gives ",
      quoteCharacter = '`',
      textBlock =
          """
          ${a}-${b c} gives x-q"r|-y|z-
          {{jsonize(cells["b c"].value)}} gives "q\\"r"|"y"|null
          {{rowIndex}}:{{row.index}} gives 0:0|1:1|2:2
          \\{{1}}\\${a}\\n\\\\ gives {{1}}${a}\\n\\|{{1}}${a}\\n\\|{{1}}${a}\\n\\
          {"a":{"b":1}} gives {"a":{"b":1}}|{"a":{"b":1}}|{"a":{"b":1}}
          ${a gives ${a|${a|${a
          {{[1,2]}} {{1.0}} gives 12 1.0|12 1.0|12 1.0
          {{'2020-01-01'.toDate()}} gives 2020-01-01T00:00Z|2020-01-01T00:00Z|2020-01-01T00:00Z
          {{cells.d.value.toNumber() * 10000000.5}} gives 10000000.5||30000001.5
          {{cells.a.value.toUppercase()}} gives X||Z
          {{row.record.cells.d.value}} gives 1|1|3
          """)
  void aTemplateFillsAsInOpenRefine(String template, String text) throws IOException {
    notebook.run("%%template t.txt --prefix <{{1}} --separator | --suffix >\n" + template + "\n");
    assertThat(written()).isEqualTo("<{{1}}" + text + ">");
  }

  @Test
  void bracesMayStandAroundAHoleAndInItsStrings() throws IOException {
    notebook.run("%%template t.txt --where 'rowIndex == 2'\n{{{'}}' + rowIndex}}} {${a}}");
    assertThat(written()).isEqualTo("{}}2} {z}\n");
  }

  @Test
  void linesAroundTheRowsAreWrittenOnce() throws IOException {
    notebook.run("%facet d --select 1 3");
    notebook.run(
        "%%template t.txt --selected --separator json:\",\\n\"\n[\n{{#rows}}\n  ${d}\n{{/rows}}\n]\n");
    assertThat(written()).isEqualTo("[\n  1,\n  3\n]\n");
  }

  @Test
  void nullIsNothingAndNoCauseForAWarning() throws IOException {
    notebook.run("%strict");
    notebook.run("%%template t.txt\n${a}-${d}");
    assertThat(written()).isEqualTo("x-1\n-\nz-3\n");
  }

  @Test
  void aMistakeWritesNothing() {
    assertThat(notebook.refusal("%%template t.txt\n${bc}")).contains("no column \"bc\"");
    assertThat(notebook.refusal("%%template t.txt\n{{value}}")).contains("cells.city.value");
    assertThat(notebook.refusal("%%template t.txt\n{{1 +}}")).startsWith("Cannot read {{1 +}}");
    assertThat(notebook.refusal("%%template t.txt\n{{#rows}}${a}")).contains("line of their own");
    assertThat(notebook.refusal("%template t.txt")).contains("below %%template");
    assertThat(notebook.refusal("%%template t.txt\n${a}\n{{d}")).contains("{{ on line 2");
    assertThat(notebook.refusal("%%template t.txt\n{{cells.a.value.toNumber()}}"))
        .contains("toNumber()}} gives an error")
        .containsPattern("exported row [13]"); // Their blocks are written at the same time.
    assertThat(folder).isEmptyDirectory();
  }

  private String written() throws IOException {
    return Files.readString(folder.resolve("t.txt"));
  }
}
