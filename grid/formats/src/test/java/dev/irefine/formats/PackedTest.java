package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.formats.spi.LoadResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PackedTest extends Loads {
  private static final byte[] STOCK = "sku,qty\nA7,3\n".getBytes(UTF_8);

  @Test
  void aPackedFileIsKnownByItsBytesAndReadToItsLastStream() throws IOException {
    for (String kind : List.of("gz", "bzip2", "xz", "zstd")) {
      byte[] twice = ArrayUtils.addAll(packed(kind, STOCK), packed(kind, "B2,5\n".getBytes(UTF_8)));
      assertThat(lines(load(write("t.csv", twice)))).containsExactly("sku|qty", "A7|3", "B2|5");
    }
    assertThat(load(write("t.log.gz", packed("gz", STOCK))).summary())
        .isEqualTo("lines, UTF-8, gzip");
    assertThat(lines(load(write("plain.csv.gz", STOCK)))).containsExactly("sku|qty", "A7|3");
  }

  @Tag("slow")
  @Test
  void aTableOfManyPagesIsTheSamePackedOrNot() throws IOException {
    Engine usual = Engine.start(TestEngines.settings());
    String text =
        IntStream.range(0, 9000)
            .mapToObj(i -> i + ",\"" + "é\n".repeat(i % 99) + "\"\n")
            .collect(Collectors.joining("", "a,b\n", ""));
    assertThat(
            rows(
                Imports.load(usual, write("t.gz", packed("gz", text.getBytes(UTF_8))), DEFAULT)
                    .grid()))
        .isEqualTo(rows(Imports.load(usual, write("t.csv", text), DEFAULT).grid()));
  }

  @Test
  void anArchiveGivesItsTablesAndSaysWhatItLeftOut() throws IOException {
    Path file =
        write(
            "t.zip",
            zip(
                Map.of(
                    "d/b.csv.gz", packed("gz", "qty;sku\n5;B2\n".getBytes(UTF_8)),
                    "d/a.csv", STOCK,
                    "README.txt", "Read me. ".repeat(50).getBytes(UTF_8),
                    "meta.json", "{\"v\": 1}".getBytes(UTF_8),
                    "__MACOSX/d/._a.csv", new byte[9])));
    LoadResult loaded = load(file, DEFAULT.with(FileLoader.FILE_COLUMN));
    assertThat(lines(loaded))
        .containsExactly("sku|qty|File", "A7|3|t.zip/d/a.csv", "B2|5|t.zip/d/b.csv.gz");
    assertThat(loaded.notes())
        .map(note -> note.replaceFirst(", as empty.*", ""))
        .containsExactly(
            "Read 2 files: d/a.csv and d/b.csv.gz.", "Left out meta.json and README.txt");
    assertThat(lines(load(file, DEFAULT.with(FileLoader.FILES, "*.json"))))
        .containsExactly("v", "1");
    assertThat(reason(() -> load(file, DEFAULT.with(FileLoader.FILES, "x*"))))
        .contains("It holds d/a.csv, ");
  }

  @Test
  void aTarIsAnArchiveToo() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(bytes)) {
      var entry = new TarArchiveEntry("./a.csv");
      entry.setSize(STOCK.length);
      tar.putArchiveEntry(entry);
      tar.write(STOCK);
      tar.closeArchiveEntry();
    }
    assertThat(lines(load(write("t.tgz", packed("gz", bytes.toByteArray())))))
        .containsExactly("sku|qty", "A7|3");
  }

  @Test
  void damageIsNeverAShorterTable() throws IOException {
    byte[] zip = zip(Map.of("a.csv", STOCK));
    for (byte[] whole :
        List.of(
            packed("gz", STOCK),
            packed("bzip2", STOCK),
            packed("xz", STOCK),
            packed("zstd", STOCK),
            zip)) {
      Path cut = write("t", Arrays.copyOf(whole, whole.length - 5));
      assertThat(reason(() -> load(cut))).startsWith("it is damaged");
    }
    byte[] flipped = new String(zip, ISO_8859_1).replace("A7,3", "A7,4").getBytes(ISO_8859_1);
    assertThat(reason(() -> load(write("t.zip", flipped))))
        .startsWith("in a.csv, it is damaged (its checksum is wrong)");
  }

  @Test
  void bombsAreRefused() throws IOException {
    byte[] piece = packed("zstd", new byte[1 << 24]);
    var bomb = new ByteArrayOutputStream();
    IntStream.range(0, 4096).forEach(i -> bomb.writeBytes(piece));
    assertThat(reason(() -> load(write("t.csv.zst", bomb.toByteArray()))))
        .startsWith("it unpacks past the limit");
    byte[] layered = STOCK;
    for (int layer = 0; layer < 5; layer++) {
      layered = packed("gz", layered);
    }
    Path file = write("t.gz", layered);
    assertThat(reason(() -> load(file))).contains("limit of 4 times");
  }

  private static byte[] packed(String kind, byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(kind, bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  @Test
  void theDotsOfARelativePathHideNoFile() throws IOException {
    Path file = write("t.zip", zip(Map.of("./a.csv", STOCK, "../b.csv", STOCK, "./.c.csv", STOCK)));
    assertThat(lines(load(file, DEFAULT.with(FileLoader.FILE_COLUMN))))
        .containsExactlyInAnyOrder("sku|qty|File", "A7|3|t.zip/a.csv", "A7|3|t.zip/../b.csv");
  }

  private static byte[] zip(Map<String, byte[]> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (var file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
