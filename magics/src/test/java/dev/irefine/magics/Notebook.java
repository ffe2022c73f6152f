package dev.irefine.magics;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.Logging;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A session on real Spark, driven as a front end would drive it. */
public final class Notebook {
  static {
    Logging.toFile(settings());
  }

  private final Session session;
  private final Engine engine;
  private final Path directory;

  public Notebook(Path directory) {
    this(directory, settings(), Map.of());
  }

  public Notebook(Path directory, EngineSettings settings, Map<String, String> environment) {
    this.directory = directory;
    engine = Engine.start(settings);
    session = new Session(CompletableFuture.completedFuture(engine), directory, environment);
  }

  public static EngineSettings settings() {
    return EngineSettings.from(System.getenv());
  }

  public Session session() {
    return session;
  }

  public Engine engine() {
    return engine;
  }

  public Shown run(String code) {
    return run(code, null);
  }

  public Shown run(String code, String cellId) {
    var shown = new Shown(new ArrayList<>());
    session.run(code, cellId, shown);
    return shown;
  }

  /** Writes a file beside the notebook, with any folders on its way. */
  public Path write(String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Loads a pasted table, with nothing guessed. */
  public Notebook load(String csv) {
    run("%%load --separator , --header-row 1 --keep-blank-rows\n" + csv);
    return this;
  }

  /** The message of a cell that must be refused. */
  public String refusal(String code) {
    try {
      run(code);
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
    throw new AssertionError("Not refused: " + code);
  }

  /** The header and the matching rows, with commas between labels. */
  public List<String> lines() {
    JsonNode table = table();
    return Stream.concat(Stream.of(table.get("columns")), table.get("rows").valueStream())
        .map(
            row ->
                row.valueStream()
                    .map(cell -> Cells.label(CellJson.read(cell)))
                    .collect(joining(",")))
        .toList();
  }

  /** The columns and the typed, matching rows. */
  public JsonNode table() {
    return ((ObjectNode) run("%show --rows 10000").json("table")).retain("columns", "rows");
  }

  public JsonNode history() {
    return run("%history").json("history");
  }

  /** What a cell displayed. */
  public record Shown(List<Display> displays) implements Output {
    @Override
    public void display(Display display) {
      displays.add(display);
    }

    @Override
    public void result(Display display) {
      displays.add(display);
    }

    @Override
    public void progress(String id, Display display) {}

    /** The last JSON of a kind. */
    public JsonNode json(String kind) {
      return displays.stream()
          .map(display -> display.json(kind))
          .filter(json -> !json.isMissingNode())
          .reduce((first, last) -> last)
          .orElseThrow();
    }

    public String text() {
      return displays.stream().map(Display::text).collect(joining("\n"));
    }

    public String html() {
      return displays.stream()
          .map(display -> display.bundle().path("text/html").asText())
          .collect(joining("\n"));
    }
  }
}
