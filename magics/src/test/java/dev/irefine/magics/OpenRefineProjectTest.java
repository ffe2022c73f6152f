package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class OpenRefineProjectTest {
  /** As Google Refine 2.5 lays it out. The second column of cells has been removed. */
  private static final String DATA =
      """
      2.5
      columnModel=
      maxCellIndex=2
      keyColumnIndex=0
      columnCount=2
      {"cellIndex":2,"originalName":"b","name":"town"}
      {"cellIndex":0,"originalName":"a","name":"fact"}
      columnGroupCount=0
      /e/
      history=
      pastEntryCount=2
      {"id":1,"description":"Edit single cell","time":"2012-01-01T00:00:00Z"}
      {"id":2,"operation":{"op":"core/column-rename","oldColumnName":"b","newColumnName":"town"}}
      futureEntryCount=1
      {"id":3,"operation":{"op":"core/column-removal","columnName":"town"}}
      /e/
      overlayModel:freebaseProtograph={}
      rowCount=5
      {"flagged":false,"starred":true,"cells":[{"v":7},{"v":"gone"},{"v":"Tromsø","r":"11"}]}
      {"flagged":true,"starred":false,"cells":[{"v":"2011-05-04T10:00:00Z","t":"date"},null,{"v":"Ely","r":"12"}]}
      {"flagged":false,"starred":false,"cells":[]}
      {"flagged":false,"starred":false,"cells":[{"e":"no number"},null,{"v":"007"}]}
      {"flagged":false,"starred":false,"cells":[{"v":2.0},null,{"v":true}]}
      """;

  private static final String POOL =
      """
      2.5
      reconCandidateCount=1
      {"id":"/en/tromso","name":"Tromsø city","score":88.5,"types":["/location/citytown"]}
      reconCount=2
      {"id":11,"j":"matched","m":"/en/tromso","c":["/en/tromso"],"f":[true,false,5,0.5],"service":"http://localhost/reconcile","matchRank":0}
      {"id":12,"j":"new","service":"http://localhost/reconcile"}
      """;

  private static final String FACTS =
      "%add-column facts --from town = filter([type(cells.fact.value), row.starred, row.flagged, "
          + "cell.recon.judgment, cell.recon.match.name, cell.recon.best.score, "
          + "cell.recon.features.nameLevenshtein], v, isNonBlank(v)).join(' ')";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
  }

  @Test
  void anOldArchiveOpensWithItsTypesMarksAndMatches() throws IOException {
    archive(DATA, POOL);
    assertThat(notebook.run("%open old.google-refine.tar.gz").text())
        .contains(
            "Loaded old: 5 rows, 2 columns (OpenRefine 2.5)",
            "made by 1 operation",
            "Left out its freebaseProtograph");
    notebook.run(FACTS);
    assertThat(notebook.lines())
        .startsWith(
            "town,facts,fact",
            "Tromsø,number true false matched Tromsø city 88.5 5,7",
            "Ely,date false true new,2011-05-04T10:00:00Z");
    assertThat(notebook.table().get("rows").get(3).toString())
        .startsWith("[\"007\",")
        .endsWith("{\"error\":\"no number\"}]");
    assertThat(directory.toFile().list()).containsExactly("old.google-refine.tar.gz");
  }

  @Test
  void itsPastOperationsAreARecipe() throws IOException {
    archive(DATA, POOL);
    assertThat(notebook.run("%recipe --from old.google-refine.tar.gz").text())
        .contains("core/column-rename", "also has 1 change")
        .doesNotContain("removal");
    notebook.load("a,b\n1,2").run("%apply old.google-refine.tar.gz");
    assertThat(notebook.lines()).containsExactly("a,town", "1,2");
  }

  @Test
  void anExportOpensAgainPackedOrAsAFolder() throws IOException {
    archive(DATA, POOL);
    notebook.run(
        "%open old.google-refine.tar.gz\n%remove-rows --where 'rowIndex == 2'\n%export new.openrefine.tar.gz\n"
            + FACTS);
    JsonNode before = notebook.table();
    notebook.run("%open new.openrefine.tar.gz\n" + FACTS);
    assertThat(notebook.table()).isEqualTo(before);

    Path folder = Files.createDirectory(directory.resolve("1.project"));
    try (var tar =
        new TarArchiveInputStream(
            new GZIPInputStream(
                Files.newInputStream(directory.resolve("new.openrefine.tar.gz"))))) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Files.copy(tar, folder.resolve(entry.getName()));
      }
    }
    notebook.run("%open 1.project\n" + FACTS);
    assertThat(notebook.table()).isEqualTo(before);
  }

  @Test
  void damageIsRefused() throws IOException {
    archive(DATA.replace("rowCount=5", "rowCount=6"), POOL);
    assertThat(notebook.refusal("%open old.google-refine.tar.gz"))
        .contains("damaged (it is cut short)");
    archive(DATA, POOL.replace("\"id\":12", "\"id\":13"));
    assertThat(notebook.refusal("%open old.google-refine.tar.gz"))
        .contains("lacks the reconciliation data of 1 cell");
    archive(DATA.replace("{\"v\":7}", "[".repeat(5_000)), POOL);
    assertThat(notebook.refusal("%open old.google-refine.tar.gz")).contains("a line is not JSON");
    assertThat(notebook.refusal("%load old.google-refine.tar.gz")).contains("Use %open");
    notebook.load("a\n1").run("%export a.csv.gz");
    assertThat(notebook.refusal("%open a.csv.gz")).contains("use %load");
  }

  private void archive(String data, String pool) throws IOException {
    var zipped = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(zipped)) {
      for (var file : Map.of("data.txt", data, "pool.txt", pool).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    Map<String, byte[]> files =
        Map.of(
            "./data.zip",
            zipped.toByteArray(),
            "metadata.json",
            "{}".getBytes(UTF_8),
            "../outside",
            new byte[1]);
    try (var tar =
        new TarArchiveOutputStream(
            new GZIPOutputStream(
                Files.newOutputStream(directory.resolve("old.google-refine.tar.gz"))))) {
      for (var file : files.entrySet()) {
        var entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
  }
}
