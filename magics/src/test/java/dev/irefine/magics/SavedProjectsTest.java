package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.syntax.Word;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedProjectsTest {
  @TempDir Path directory;
  private Notebook notebook;
  private SavedFolder folder;

  @BeforeEach
  void loadAFile() throws IOException {
    Files.writeString(directory.resolve("towns.csv"), "town,size\nlyon,1\nköln,2\nbern,3\n");
    notebook = inBlocksOf(2);
    notebook.run("%load towns.csv");
    folder = new SavedFolder(directory.resolve("p"));
  }

  @Test
  @Tag("slow")
  void anyHistoryComesBackWholeInAnyBlocks() {
    for (int seed = 0; seed < Integer.getInteger("trials", 6); seed++) {
      var random = new Random(seed);
      Notebook saving = inBlocksOf(1 + random.nextInt(6)).load(RandomSteps.TABLE);
      saving.run("%transform d = if(isBlank(value), now(), random())");
      new RandomSteps(random).build(saving, 6);
      saving.run("%facet " + Word.quote(RandomSteps.columns(saving).get(1)) + " --blank --invert");
      saving.run("%undo --to " + random.nextInt(7) + "\n%save p");

      Notebook opening = inBlocksOf(1 + random.nextInt(6));
      assertThat(opening.run("%open p --as pasted").text())
          .as("seed %d", seed)
          .doesNotContain("The steps now give");
      assertThat(opening.history()).as("seed %d", seed).isEqualTo(saving.history());
      assertThat(Portrait.of(opening)).as("seed %d", seed).isEqualTo(Portrait.of(saving));
    }
  }

  @Test
  void aProjectOpensElsewhereWithoutItsSourceAndUndoesToStepZero() throws IOException {
    notebook.run("%transform town = value.toUppercase()\n%remove-columns size\n%undo\n%facet town");
    assertThat(notebook.run("%save p").text())
        .isEqualTo("Saved towns to p: 3 rows, 2 columns, 1 step and 1 to redo, 1 facet");
    Files.delete(directory.resolve("towns.csv"));
    Files.move(folder.path(), directory.resolve("moved.irefine"));

    Notebook other = inBlocksOf(100);
    assertThat(other.run("%open moved.irefine").text())
        .startsWith("Opened moved: 3 rows, 2 columns, 1 step and 1 to redo, 1 facet");
    other.run("%undo --to 0");
    assertThat(other.lines()).containsExactly("town,size", "lyon,1", "köln,2", "bern,3");
  }

  @Test
  void aTableWithNoRowsComesBack() {
    notebook.run("%remove-rows --where true\n%save p\n%open p --no-history\n%save q\n%open q");
    assertThat(notebook.lines()).containsExactly("town,size");
  }

  @Test
  @Tag("slow")
  void aTableTooLargeForOnePartComesBack() throws IOException {
    notebook = inBlocksOf(100);
    notebook.run(
        "%load towns.csv\n%transform town = forRange(0, 4200, 1, i, forRange(0, 1, 1, j, '"
            + "x".repeat(4200)
            + "')[0]).join('') + value");
    notebook.run(
        "%save p\n%open p --no-history\n%transform town = value.length() + value.slice(-4)");
    assertThat(folder.manifest().at("/tables/1/parts")).hasSize(2);
    assertThat(notebook.lines())
        .containsExactly("town,size", "17640004lyon,1", "17640004köln,2", "17640004bern,3");
  }

  @Test
  void aSaveHoldsNoMoreOfTheNotebookThanItsStepsRead() throws IOException {
    notebook.run("%%load --as unrelated\na\nconfidential");
    notebook.run("%%load --as mayors\ntown,mayor,salary\nlyon,Ana,confidential");
    notebook.run(
        "token = 'confidential'\n%use towns\n%lookup mayors --on town --take mayor\n%save p");

    var text = new StringBuilder(folder.manifest().toString());
    for (JsonNode part : folder.manifest().findParents("sha256")) {
      text.append(new String(folder.lines(part), UTF_8));
    }
    assertThat(text).contains("[\"lyon\",\"Ana\",false,false]\n").doesNotContain("confidential");
  }

  @Test
  void aStepKeepsOnlyTheParametersThatItReads() throws IOException {
    notebook.run("key = 'confidential'\nkeyword = 'x'");
    notebook.run(
        """
        %%apply
        [{"op": "core/text-transform", "columnName": "town", "expression": "params.keyword",
          "onError": "keep-original"}]""");
    notebook.run("%save p");
    assertThat(folder.manifest().at("/steps/0/parameters")).hasToString("{\"keyword\":\"x\"}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%%rdf\ntown schema:name = jython:return value",
        """
        %%apply
        [{"op": "rdf-extension/save-rdf-schema", "schema": {"baseUri": "https://example.org/",
          "rootNodes": [{"nodeType": "blank", "links": [{"uri": "name", "target": {
            "nodeType": "cell-as-literal", "columnName": "town",
            "expression": "jython:return value"}}]}]}}]"""
      })
  void pythonThatOnlyAnExportWouldRunIsDeclaredToo(String cell) {
    notebook.run(cell);
    notebook.run("%save p\n%recipe r.json");
    assertThat(notebook.refusal("%open p")).contains("Step 1 runs Python");
    assertThat(notebook.run("%apply r.json --check").text()).contains("Step 1 runs Python");
  }

  @Test
  void aStepThatWorksOutWhichProjectToReadKeepsThemAll() {
    notebook.run("%%load --as lyon\nsize,v\n1,found");
    notebook.run(
        "%use towns\n%transform size = value.cross(cells.town.value, 'size')[0].cells.v.value\n%save p");
    Notebook other = inBlocksOf(2);
    other.run("%open p");
    assertThat(other.lines()).contains("lyon,found");
  }

  @Test
  void aSaveOverAnEarlierOneLeavesOnlyItsOwnPartsAndTheUsersFiles() throws IOException {
    notebook.run("%transform town = 'first'\n%save p");
    Files.writeString(folder.path().resolve("notes.txt"), "mine");
    Files.writeString(folder.path().resolve("parts/list.txt"), "mine");
    notebook.load("a\nsecond");

    assertThat(notebook.refusal("%save p")).contains("the project towns is saved there", "--force");
    assertThat(folder.manifest().path("name").asText()).isEqualTo("towns");
    notebook.run("%save p --force");
    String part = folder.manifest().findValue("sha256").asText();
    assertThat(folder.files())
        .containsExactlyInAnyOrder(
            SavedFolder.MANIFEST, "notes.txt", "parts/list.txt", "parts/" + part + ".jsonl.gz");
  }

  @Test
  void aProjectSavedOverItsOwnFolderKeepsThePartsThatItMayReadAgain() throws IOException {
    notebook.run("%save p");
    List<String> opened = folder.files();
    Notebook other = inBlocksOf(100);
    assertThat(other.run("%open p\n%transform size = value + '0'\n%save p").text())
        .doesNotContain("Warning");

    assertThat(folder.files()).containsAll(opened);
    notebook.run("%open p");
    assertThat(notebook.lines()).containsExactly("town,size", "lyon,10", "köln,20", "bern,30");
  }

  @Test
  void savingAgainMendsADamagedSave() throws IOException {
    notebook.run("%save p");
    for (String file : folder.files()) {
      Files.writeString(folder.path().resolve(file), "damage");
    }
    assertThat(notebook.run("%save p\n%open p").text()).contains("Opened p: 3 rows");
  }

  @Test
  void aReplayDoesNotOpenWhatALaterCellSaved() {
    notebook.run("%save p");
    notebook.run("x = 1", "first");
    notebook.run("%open p", "open");
    notebook.run("%transform size = value + '0'\n%save p", "step");
    notebook.run("x = 2", "first");
    assertThat(notebook.lines()).contains("lyon,10");
  }

  @Test
  void nothingButASavedProjectIsEverReplaced() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.path().resolve("parts")).resolve("a.txt"), "mine");

    assertThat(notebook.refusal("%save p"))
        .isEqualTo(
            "Cannot save to \"p\": the folder holds other files, and is not a saved project. Name a new or an empty folder.");
    assertThat(notebook.refusal("%save .")).contains("the folder holds other files");
    assertThat(notebook.refusal("%save towns.csv")).contains("it is a file");
    assertThat(notebook.refusal("%save no/such")).contains("there is no folder");
    assertThat(new SavedFolder(directory).files()).containsExactly("p/parts/a.txt", "towns.csv");
  }

  @Test
  void aHistoryThatWasNotOpenedIsNotSavedOverByAccident() {
    notebook.run("%transform town = 1\n%save p\n%open p --no-history");
    assertThat(notebook.refusal("%save p")).contains("the history there would be lost");
    assertThat(notebook.run("%save p --force\n%open p").text())
        .contains("Opened p: 3 rows, 2 columns, 0 steps");
  }

  @Test
  void aLinkInASavedProjectDoesNotLeadASaveToOtherFiles() throws IOException {
    notebook.run("%save p");
    Files.createSymbolicLink(folder.path().resolve(".irefine-saving"), directory);
    notebook.run("%save p");
    assertThat(directory.resolve("towns.csv")).exists();
  }

  @Test
  void whatIsNoSavedProjectIsSaidToBeNone() {
    assertThat(notebook.refusal("%open p")).contains("there is no folder");
    assertThat(notebook.refusal("%open towns.csv")).contains("it is a file", "%load");
    assertThat(notebook.refusal("%open .")).contains("it is not a saved project");
  }

  @Test
  void whatAKilledFirstSaveLeftIsNamedAndThenCleared() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.path().resolve(".irefine-saving/x")).resolve("y"), "half");
    Files.writeString(
        Files.createDirectories(folder.path().resolve("parts"))
            .resolve("0".repeat(64) + ".jsonl.gz"),
        "");

    assertThat(notebook.refusal("%open p")).contains("the first save to it has not finished");
    notebook.run("%save p\n%open p");
    assertThat(folder.files()).hasSize(3);
  }

  @Test
  void twoSavesToOneFolderNeverRunTogether() throws IOException {
    Path lock = Files.createDirectories(folder.path().resolve(".irefine-saving")).resolve("lock");
    try (FileChannel other = FileChannel.open(lock, CREATE, WRITE)) {
      other.lock();
      assertThat(notebook.refusal("%save p")).contains("another kernel is saving to it");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%transform town = jython:MARK",
        "%transform town = jython:MARK\n%undo",
        "%star --where \"jython:MARK\"",
        "%facet town = jython:MARK",
        "%transform town = facetCount(value, \"jyth\\on:MARK\", 'town')"
      })
  void pythonRunsOnlyOnTheUsersWord(String cell) throws IOException {
    Path mark = directory.resolve("mark");
    notebook.run(cell.replace("MARK", "return open('" + mark + "', 'w').close()") + "\n%save p");
    Files.deleteIfExists(mark);

    Notebook other = inBlocksOf(2);
    assertThat(other.refusal("%open p")).contains("runs Python", "--trust");
    other.run("%open p --no-history\n%facets");
    assertThat(mark).doesNotExist();
    other.run("%open p --trust\n%redo --all\n%show\n%facets");
    assertThat(mark).exists();
  }

  @Test
  void parkedStepsStopASave() {
    notebook.run("%rename town city", "rename");
    notebook.run("%transform city = 1", "use");
    notebook.run("%rename town place", "rename");
    assertThat(notebook.refusal("%save p")).contains("steps are parked", "--force to save");
    assertThat(notebook.run("%save p --force").text()).contains("leaves out 1 parked step");
  }

  private Notebook inBlocksOf(int rows) {
    return new Notebook(directory, Notebook.settings().withBlockRows(rows), Map.of());
  }
}
