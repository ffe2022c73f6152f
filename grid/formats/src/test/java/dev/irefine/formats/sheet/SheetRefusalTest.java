package dev.irefine.formats.sheet;

import static dev.irefine.formats.sheet.SheetLoadTest.FIXTURES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.formats.Imports;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.error.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetRefusalTest {
  private static final int METHOD_FIELD = 10;
  private static final int PPMD = 98;
  private static final int CRC_FIELD = 16;
  private static final int SIZE_FIELD = 24;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"orders.xlsx", "orders.xls", "orders.ods"})
  void halfAFile(String name) throws IOException {
    byte[] whole = Files.readAllBytes(FIXTURES.resolve(name));
    Path half = Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length / 2));
    assertRefused(half, "saved or copied whole");
  }

  @Test
  void aWrongChecksumOrSize() throws IOException {
    Path file = Zips.xlsx(folder, "<row><c><v>1</v></c></row>");
    assertRefused(restate(file, CRC_FIELD, 7), "it is damaged");
    assertRefused(restate(file, SIZE_FIELD, 20), "it is damaged");
    assertRefused(restate(file, SIZE_FIELD, 1 << 30), "it unpacks to 1024 MB");
  }

  @Test
  void whatIsUnsupportedIsNotCalledDamaged() throws IOException {
    Path file = Zips.xlsx(folder, "<row><c><v>1</v></c></row>");
    assertRefused(restate(file, METHOD_FIELD, PPMD), "a feature that is not supported");
    try (var container = new POIFSFileSystem();
        var out = Files.newOutputStream(file)) {
      container.createDocument(new ByteArrayInputStream(new byte[9]), "WordDocument");
      container.writeFilesystem(out);
    }
    assertRefused(file, "not a spreadsheet");
  }

  @Test
  void aPassword() throws Exception {
    Path file = folder.resolve("t.xlsx");
    try (var container = new POIFSFileSystem();
        var out = Files.newOutputStream(file)) {
      var encryptor = new EncryptionInfo(EncryptionMode.binaryRC4).getEncryptor();
      encryptor.confirmPassword("secret");
      try (var inside = encryptor.getDataStream(container)) {
        Files.copy(FIXTURES.resolve("orders.xlsx"), inside);
      }
      container.writeFilesystem(out);
    }
    assertRefused(file, "protected by a password");
    assertRefused(
        Zips.zip(
            folder.resolve("t.ods"), Map.of("META-INF/manifest.xml", "<m><encryption-data/></m>")),
        "protected by a password");
  }

  @Test
  void aWebPageCalledAWorkbook() throws IOException {
    Path file = Files.writeString(folder.resolve("t.xls"), "\uFEFF\n<html><table>");
    assertRefused(file, "a web page");
    Files.writeString(
        file,
        "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'/>");
    assertRefused(file, "every sheet is empty");
  }

  @Test
  void anEntity() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "secret");
    String sheet =
        """
        <!DOCTYPE w [<!ENTITY e SYSTEM "%s">]>
        <w><sheetData><row><c t='str'><v>&e;</v></c></row></sheetData></w>
        """
            .formatted(secret.toUri());
    assertRefused(Zips.xlsx(folder, sheet, ""), "Undeclared general entity");
  }

  @Test
  void cellsThatMakeNoSense() throws IOException {
    assertRefused(
        Zips.xlsx(folder, "<row r='2'><c><v>1</v></c></row><row r='1'><c><v>1</v></c></row>"),
        "out of order at row 1");
    assertRefused(Zips.xlsx(folder, ""), "every sheet is empty");
  }

  @Test
  void eachLimit() throws IOException {
    assertRefused(Zips.xlsx(folder, "<row><c r='XFE1'><v>1</v></c></row>"), "16,384 columns");
    assertRefused(Zips.xlsx(folder, "<row r='20000000'><c><v>1</v></c></row>"), "16,777,216 rows");
    assertRefused(Zips.xlsx(folder, "<a>".repeat(300)), "passes a limit");
    assertRefused(
        Zips.ods(
            folder, "<table-row><table-cell><p><s c='2000000000'/></p></table-cell></table-row>"),
        "16,000,000 characters");
    assertRefused(
        Zips.ods(
            folder,
            "<table-row><table-cell number-columns-repeated='99'><p><s c='1000000'/></p></table-cell></table-row>"),
        "row 1 is longer than the limit of 64 MB");
    assertRefused(
        Zips.ods(
            folder,
            """
            <table-row number-rows-repeated='1000000'>
            <table-cell number-columns-repeated='16000'><p>x<s c='3000'/></p></table-cell></table-row>
            """),
        "its repeated cells");
  }

  /** A copy with another number in a field of the sheet's entry in the zip's directory. */
  private Path restate(Path file, int field, int value) throws IOException {
    byte[] zip = Files.readAllBytes(file);
    int entry = new String(zip, ISO_8859_1).lastIndexOf("xl/sheet.xml") - 46;
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + field, value);
    return Files.write(folder.resolve("changed.xlsx"), zip);
  }

  private static void assertRefused(Path file, String reason) {
    assertThatThrownBy(
            () ->
                Imports.load(
                    TestEngines.withBlockRows(EngineSettings.BLOCK_ROWS),
                    file,
                    LoadOptions.DEFAULT))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("Cannot load \"" + file)
        .hasMessageContaining(reason);
  }
}
