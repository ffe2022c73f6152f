package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Forges a project that has every kind of cell, step and facet, and makes its checksums fit. {@code
 * -Dfuzz.projects=N} and {@code -Dfuzz.seed=N} run more.
 */
@Tag("slow")
class SavedFuzzTest {
  private static final int PROJECTS = Integer.getInteger("fuzz.projects", 8);
  private static final List<String> AFTERWARDS =
      List.of("%facets", "%history", "%show --at 0 --rows 99");

  private final Random random = new Random(Long.getLong("fuzz.seed", 1));
  private final Mangler mangler = new Mangler(random);
  private final Crashes crashes = new Crashes();

  @TempDir Path directory;

  @Test
  void aForgedManifestOpensOrIsRefusedInWords() throws IOException {
    assertOpensOrIsRefused(folder -> folder.edit(mangler::mutate));
  }

  @Test
  void aForgedPartOpensOrIsRefusedInWords() throws IOException {
    assertOpensOrIsRefused(this::forgePart);
  }

  private void assertOpensOrIsRefused(Forgery forgery) throws IOException {
    var notebook = new Notebook(directory);
    int opened = 0;
    for (int trial = 0; trial < PROJECTS; trial++) {
      forgery.change(SavedFolder.copyOfVersion1(directory.resolve("p")));
      String input = "trial " + trial;
      if (crashes.runs(notebook, "%open p", input)) {
        opened++;
        AFTERWARDS.forEach(cell -> crashes.runs(notebook, cell, input));
      }
      crashes.runs(notebook, "%open p --no-history\n%show --rows 99", input);
    }

    crashes.assertNone();
    assertThat(opened).isBetween(1, PROJECTS - 1);
  }

  private void forgePart(SavedFolder folder) throws IOException {
    JsonNode part = mangler.pick(folder.manifest().findParents("sha256"));
    ArrayNode rows = JsonNodeFactory.instance.arrayNode();
    new String(folder.lines(part), UTF_8).lines().map(Json::parse).forEach(rows::add);
    mangler.mutate(rows);
    String lines = rows.valueStream().map(JsonNode::toString).collect(joining("\n", "", "\n"));
    String text = random.nextInt(4) == 0 ? mangler.garble(lines) : lines;
    ObjectNode forged = folder.addPart(text.getBytes(UTF_8), rows.size());
    folder.edit(
        json ->
            json.findParents("sha256").stream()
                .filter(part::equals)
                .forEach(entry -> ((ObjectNode) entry).setAll(forged)));
  }

  private interface Forgery {
    void change(SavedFolder folder) throws IOException;
  }
}
