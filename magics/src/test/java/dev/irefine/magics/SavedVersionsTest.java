package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a release saved, every later one opens. The folder {@code version-1} is what {@code
 * version-1.cells} saved, and {@code version-1.json} is what the kernel showed at that moment.
 * Neither may ever change: a new version of the format gets its own, by {@code
 * -Dfixture.write=version-N}.
 */
class SavedVersionsTest {
  private static final Path FIXTURES = Path.of("src/test/resources/saved");

  @TempDir Path directory;

  @BeforeAll
  static void writeANewFixtureOnRequest(@TempDir Path scratch) throws IOException {
    String name = System.getProperty("fixture.write");
    if (name == null) {
      return;
    }
    try (var service = new Gazetteer()) {
      var notebook =
          new Notebook(scratch, Notebook.settings().withBlockRows(5), service.environment());
      Stream.of(Files.readString(FIXTURES.resolve(name + ".cells")).split("\n\n"))
          .forEach(notebook::run);
      Path folder = Files.createDirectory(FIXTURES.resolve(name)).toAbsolutePath();
      notebook.run("%save " + Word.quote(folder.toString()));
      new JsonMapper().writeValue(FIXTURES.resolve(name + ".json").toFile(), Portrait.of(notebook));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {65_536, 2})
  @Tag("slow")
  void version1OpensWholeAndSavesAgainWhole(int blockRows) throws IOException {
    SavedFolder.copyOfVersion1(directory.resolve("old"));
    var notebook = new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of());
    JsonNode expected = Json.parse(Files.readString(FIXTURES.resolve("version-1.json")));

    assertThat(notebook.run("%open old\n%save new").text()).doesNotContain("The steps now give");
    assertThat(Portrait.of(notebook)).isEqualTo(expected);
    notebook.run("%open new\n%undo --to tidy");
    assertThat(notebook.history().get("position").asInt()).isOne();
    notebook.run("%redo --to sorted");
    assertThat(Portrait.of(notebook)).isEqualTo(expected);
  }

  /** Release 0.1.0 saved these steps, each of which would now give other cells or be refused. */
  @ParameterizedTest
  @ValueSource(ints = {65_536, 2})
  void theFaultsOfVersion1KeepTheirCellsAtEveryStep(int blockRows) throws IOException {
    FileUtils.copyDirectory(
        FIXTURES.resolve("version-1-faults").toFile(), directory.resolve("old").toFile());
    var notebook = new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of());
    JsonNode expected = Json.parse(Files.readString(FIXTURES.resolve("version-1-faults.json")));

    assertThat(notebook.run("%open old\n%save new\n%open new").text())
        .doesNotContain("The steps now give");
    assertThat(Portrait.of(notebook)).isEqualTo(expected);
    notebook.run("%open new");
    assertThat(notebook.refusal("%remove-rows --selected")).contains("0.1.0", "%facet");
  }

  @Test
  void carriageReturnsFromVersionControlAreNoDamage() throws IOException {
    Path manifest = SavedFolder.copyOfVersion1(directory.resolve("p")).manifestFile();
    Files.writeString(manifest, Files.readString(manifest).replace("\n", "\r\n"));
    assertThat(new Notebook(directory).run("%open p").text()).startsWith("Opened p: ");
  }

  @Test
  void aNewerVersionIsNeitherOpenedNorReplaced() throws IOException {
    Path manifest = SavedFolder.copyOfVersion1(directory.resolve("p")).manifestFile();
    String newer = Files.readString(manifest).replace("\"version\": 1", "\"version\": 3");
    Files.writeString(manifest, newer);
    Notebook notebook = new Notebook(directory).load("a\n1");

    assertThat(notebook.refusal("%open p"))
        .isEqualTo(
            "Cannot open \"p\": a newer IRefine saved it, in version 3 of the format, and this one knows version 2. Upgrade IRefine to open it.");
    assertThat(notebook.refusal("%save p")).contains("a newer IRefine", "Save to another folder.");
    assertThat(manifest).hasContent(newer);
  }

  @Test
  void anUnknownOperationIsNamedAndLeavesTheTableWithinReach() throws IOException {
    SavedFolder.copyOfVersion1(directory.resolve("p"))
        .edit(json -> json.withObject("/steps/1/operation").put("op", "irefine/from-the-future"));
    var notebook = new Notebook(directory);

    assertThat(notebook.refusal("%open p"))
        .contains("step 2 cannot be restored", "irefine/from-the-future", "--no-history");
    assertThat(notebook.run("%open p --no-history").text()).contains("0 steps", "Germany");
  }

  @Test
  void answersForOtherPropertiesAreRefused() throws IOException {
    SavedFolder.copyOfVersion1(directory.resolve("p"))
        .edit(
            json ->
                json.findValue("extension")
                    .withArrayProperty("properties")
                    .addObject()
                    .put("id", "x"));

    assertThat(new Notebook(directory).refusal("%open p")).contains("is for other properties");
  }

  @Test
  void stepsThatNowGiveOtherCellsAreFollowedByTheSavedTable() throws IOException {
    SavedFolder.copyOfVersion1(directory.resolve("p"))
        .edit(json -> json.withObject("/steps/1").put("seed", 1));
    var notebook = new Notebook(directory);
    notebook.run("%open p --no-history --as stored");
    JsonNode stored = notebook.table();

    assertThat(notebook.run("%open p\n%unfacet --all").text())
        .contains("The steps now give other cells in \"lottery\"", "2 to redo");
    assertThat(notebook.table()).isEqualTo(stored);
    int last = notebook.history().get("position").asInt();
    assertThat(notebook.run("%diff " + last).json("diff").get("changedCells").toString())
        .contains("lottery");
    assertThat(notebook.refusal("%undo " + (last - 1)))
        .contains("restore the cells that were saved");
    assertThat(notebook.run("%save p\n%open p").text()).doesNotContain("The steps now give");
    assertThat(notebook.table()).isEqualTo(stored);
  }
}
