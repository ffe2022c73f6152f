package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No damage to a saved project passes in silence, and none ends in anything but a refusal. */
class SavedDamageTest {
  @TempDir Path directory;
  private Notebook notebook;
  private SavedFolder folder;

  @BeforeEach
  void saveASmallProject() {
    notebook = new Notebook(directory);
    folder = new SavedFolder(directory.resolve("p"));
    notebook.run("%%load --as other\nk,v\nx,1");
    notebook.load("k,n\nx,1\ny,2\nz,x");
    notebook.run("%transform n --on-error store --label numbers = value.toNumber() / 2.0");
    notebook.run("%lookup other --on k --take v\n%facet k --select x y\n%save p");
  }

  @Test
  void eachFileThatIsMissingCutOrChangedIsNamed() throws IOException {
    assertThat(folder.files()).hasSize(4);
    for (String name : folder.files()) {
      Path file = folder.path().resolve(name);
      byte[] whole = Files.readAllBytes(file);
      byte[] changed = whole.clone();
      changed[changed.length / 2] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
        Files.write(file, damaged);
        assertThat(notebook.refusal("%open p"))
            .startsWith("Cannot open \"p\": it is damaged: " + name);
      }
      Files.delete(file);
      assertThat(notebook.refusal("%open p")).contains("it is damaged: " + name + " is missing.");
      Files.write(file, whole);
    }
    assertThat(notebook.run("%projects").text()).startsWith("2 projects");
  }

  @Test
  void anyFlippedBitOfTheManifestIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(folder.manifestFile());
    var random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
      Files.write(folder.manifestFile(), damaged);
      assertThat(notebook.refusal("%open p")).containsAnyOf("it is damaged: ", "a newer IRefine");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ["x","1",false,false]                       | 2 | row 2 is missing
          ["x","1",false,false] ["y","2",false,false] | 1 | it goes on after its last row
          ["x",false,false]                           | 1 | a row lacks its star or its flag
          ["x","1",false,false,true]                  | 1 | a row has too many cells
          ["x",["1"],false,false]                     | 1 | a cell is missing
          ["x",{"colour":"red"},false,false]          | 1 | a cell is of no known kind
          ["x",{"date":"soon"},false,false]           | 1 | a cell is of no known kind
          ["x",99999999999999999999,false,false]      | 1 | it is not JSON Lines
          ["x","1",fal                                | 1 | it is not JSON Lines
          """)
  void aPartThatBreaksTheFormatIsNamedThoughItsChecksumFits(String lines, int rows, String fault)
      throws IOException {
    ObjectNode part = folder.addPart(lines.getBytes(UTF_8), rows);
    replaceOrigin(part);
    assertThat(notebook.refusal("%open p")).contains(part.get("sha256").asText(), fault);
  }

  @Test
  void aScoreThatCouldNotBeShownIsDamage() throws IOException {
    String row =
        """
        ["x",{"value":"1","recon":{"id":1,"candidates":[{"id":"Q1","score":"NaN"}]}},false,false]
        """;
    replaceOrigin(folder.addPart(row.getBytes(UTF_8), 1));

    assertThat(notebook.refusal("%open p")).contains("a cell is of no known kind");
  }

  @Test
  void aPartIsNeverUnzippedPastItsStatedSize() throws IOException {
    ObjectNode bomb = folder.addPart(("[\"" + "x".repeat(5_000_000)).getBytes(UTF_8), 1);
    replaceOrigin(bomb.put("bytes", 100));
    assertThat(notebook.refusal("%open p")).contains("it unzips to more than 100 bytes");
    replaceOrigin(bomb.put("bytes", Integer.MAX_VALUE));
    assertThat(notebook.refusal("%open p")).contains("breaks the format (the field \"bytes\" is");
  }

  @Test
  void aPartCannotNameAFileOutsideTheFolder() throws IOException {
    replaceOrigin(JsonFields.object().put("sha256", "../../x").put("rows", 1).put("bytes", 9));
    assertThat(notebook.refusal("%open p")).contains("breaks the format (the field \"sha256\" is");
  }

  private void replaceOrigin(ObjectNode part) throws IOException {
    folder.edit(json -> json.withArray("/tables/0/parts").removeAll().add(part));
  }
}
