package dev.irefine.magics.commands.explore;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Loads small tables, and runs the cells that are suggested for them. */
abstract class SuggestionFixture {
  Notebook notebook;
  Path directory;

  @BeforeEach
  void start(@TempDir Path folder) {
    directory = folder;
    notebook = new Notebook(folder);
  }

  /** Loads rows, of which one that starts with {@code 5×} is there five times. */
  void load(String header, String... rows) {
    notebook.load(
        Stream.of(rows)
            .map(row -> row.contains("×") ? row.split("×", 2) : new String[] {"1", row})
            .map(parts -> (parts[1] + "\n").repeat(Integer.parseInt(parts[0])))
            .collect(joining("", header + "\n", "")));
  }

  void load(String header, int rows, IntFunction<String> row) {
    load(header, IntStream.range(0, rows).mapToObj(row).toArray(String[]::new));
  }

  List<JsonNode> suggestions(String kind) {
    return notebook
        .run("%suggest")
        .json("suggestions")
        .get("suggestions")
        .valueStream()
        .filter(one -> one.get("kind").asText().equals(kind))
        .toList();
  }

  /** Runs the cell of the one suggestion of a kind, and returns what that showed. */
  String fix(String kind, int count, boolean sure) {
    List<JsonNode> found = suggestions(kind);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).get("count").asInt()).as(found.toString()).isEqualTo(count);
    assertThat(found.get(0).get("sure").asBoolean()).as(found.toString()).isEqualTo(sure);
    return notebook.run(found.get(0).get("cell").asText()).text();
  }
}
