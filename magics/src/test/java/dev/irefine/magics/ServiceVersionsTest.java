package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Release 0.1.0 ran the fixture's cells, and wrote its store, its project and its table. */
class ServiceVersionsTest {
  private static final Path FIXTURE = Path.of("src/test/resources/saved/version-1-services");

  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @BeforeEach
  void standIn() {
    service.standInFor("gazetteer.test");
  }

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void itsProjectOpensWithTheSameCellsAndAsksNothing() throws IOException {
    var notebook = new Notebook(directory);
    notebook.run("%open '" + FIXTURE.resolve("project").toAbsolutePath() + "'");
    assertThat(cells(notebook)).isEqualTo(storedCells());
    notebook.run("%undo\n".repeat(5) + "%redo\n".repeat(5));
    assertThat(cells(notebook)).isEqualTo(storedCells());
    assertThat(service.seen()).isEmpty();
  }

  @Test
  void itsStoreGivesTheSameCellsAndOnlyThe202IsAskedAgain() throws Exception {
    service.on("report", request -> Answer.of("{\"status\": \"queued\"}"));
    copyStore(Duration.ofHours(1));
    assertThat(cells(runAll())).isEqualTo(storedCells());
    assertThat(service.paths()).containsExactly("/report");

    // That text has now come with a 200.
    runAll();
    assertThat(service.paths()).containsExactly("/report");
  }

  @Test
  void its202GivesWayToTheAnswer() throws Exception {
    service.on("report", request -> Answer.of("done"));
    copyStore(Duration.ofHours(1));
    assertThat(runAll().lines().get(1)).startsWith("Rome,done,ordered Rome");
  }

  @Test
  void anOldStoreGivesTheSameCellsWhileTheServiceIsDown() throws Exception {
    service.on("report", request -> Answer.status(503).with("Retry-After", 0));
    service.on("reconcile", request -> Answer.status(503).with("Retry-After", 0));
    copyStore(Duration.ofDays(400));
    assertThat(cells(runAll())).isEqualTo(storedCells());
  }

  private void copyStore(Duration age) throws IOException, SQLException {
    Files.createDirectories(Stores.file(directory).getParent());
    Files.copy(FIXTURE.resolve("answers.sqlite"), Stores.file(directory));
    Stores.setAge(directory, age);
  }

  private Notebook runAll() throws IOException {
    var notebook = new Notebook(directory);
    List.of(Files.readString(FIXTURE.resolve("notebook.cells")).split("\n----\n"))
        .forEach(notebook::run);
    return notebook;
  }

  private static JsonNode cells(Notebook notebook) {
    return cells(notebook.run("%show").json("table").toString());
  }

  private static JsonNode storedCells() throws IOException {
    return cells(Files.readString(FIXTURE.resolve("table.json")));
  }

  private static JsonNode cells(String table) {
    return ((ObjectNode) Json.parse(table)).retain("columns", "rows", "reconciled");
  }
}
