package dev.irefine.magics.commands.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadMagicTest {
  private final Notebook notebook;
  private final Path file;

  LoadMagicTest(@TempDir Path directory) throws IOException {
    notebook = new Notebook(directory);
    file = notebook.write("stock/a.csv", "\uFEFFsku,qty\nA7,3");
  }

  @Test
  void expressionsFindTheFirstColumnBehindAByteOrderMark() {
    notebook.run("%load stock/a.csv\n%transform qty = cells.sku.value");
    assertThat(notebook.lines()).containsExactly("sku,qty", "A7,A7");
  }

  @Test
  void aProjectIsNamedAfterItsFileOrItsPatternsFolder() {
    assertThat(notebook.run("%load stock/*.csv --file-column").text()).startsWith("Loaded stock:");
    assertThat(notebook.lines()).containsExactly("sku,qty,File", "A7,3,a.csv");
    notebook.run("%export out.v2.jsonl.gz");
    assertThat(notebook.run("%load out.v2.jsonl.gz").text())
        .startsWith("Loaded out.v2: 1 row, 3 columns (JSON Lines, records at /, UTF-8, gzip)");
  }

  @Test
  void aReplayKeepsATableWhoseFileHasGoneAndTellsOfOneThatHasChanged() throws IOException {
    notebook.run("n = 1", "first");
    notebook.run("%load stock/a.csv", "load");
    Files.delete(file);
    notebook.run("n = 2", "first");
    assertThat(notebook.lines()).containsExactly("sku,qty", "A7,3");

    Files.writeString(file, "sku,qty\nB2,40");
    assertThat(notebook.run("n = 3", "first").text()).contains("has changed since its cell ran");
    notebook.run("%load stock/a.csv", "load");
    assertThat(notebook.lines()).containsExactly("sku,qty", "B2,40");
  }

  @Test
  void aRecipeMadeForJsonSaysHowToGetItsNames() {
    String recipe = "%%apply\n[{\"op\": \"core/column-removal\", \"columnName\": \"_ - id\"}]";
    String json = "\n[{\"id\": 1, \"name\": \"x\"}]";
    notebook.run("%%load" + json);
    assertThat(notebook.refusal(recipe)).contains("--openrefine-names");
    notebook.run("%%load --openrefine-names" + json);
    notebook.run(recipe);
    assertThat(notebook.lines()).containsExactly("_ - name", "x");
  }
}
