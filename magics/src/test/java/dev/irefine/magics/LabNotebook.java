package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.editing.FacetCells;
import dev.irefine.model.error.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A notebook as the JupyterLab extension keeps it: it reports the cells, and edits them for clicks.
 */
final class LabNotebook {
  private static final ObjectMapper JSON = new ObjectMapper();

  Notebook kernel;
  final List<String> ids = new ArrayList<>();
  final Map<String, String> sources = new HashMap<>();

  /** The project that clicks and looks are about. */
  String project = "t";

  /** What the last click told the user. */
  String told = "";

  /** The id of the cell that was run last. */
  String lastRun = "";

  private final Set<String> ran = new HashSet<>();
  private final Path directory;
  private JsonNode referents = JSON.createArrayNode();

  LabNotebook(Path directory) {
    this(directory, new Notebook(directory));
  }

  LabNotebook(Path directory, Notebook kernel) {
    this.directory = directory;
    this.kernel = kernel;
  }

  /** Inserts a cell without running it, and gives its id. */
  String insert(int index, String source) {
    String id = "cell" + sources.size();
    ids.add(index, id);
    sources.put(id, source);
    return id;
  }

  /** Adds a cell at the end and runs it. */
  String type(String source) {
    String id = insert(ids.size(), source);
    run(id);
    return id;
  }

  Notebook.Shown run(String id) {
    tellCells();
    lastRun = id;
    ran.remove(id);
    Notebook.Shown shown = kernel.run(sources.get(id), id);
    ran.add(id);
    tellCells();
    return shown;
  }

  void runAll() {
    List.copyOf(ids).forEach(this::run);
  }

  void move(String id, int index) {
    ids.remove(id);
    ids.add(index, id);
  }

  /** Merges a cell with the one below it, as Shift+M does. */
  void merge(int index) {
    sources.merge(
        ids.get(index),
        sources.get(ids.remove(index + 1)),
        (upper, lower) -> upper + "\n\n" + lower);
  }

  void restart() {
    kernel = new Notebook(directory);
  }

  JsonNode tellCells() {
    return send(Map.of());
  }

  List<String> outOfDate() {
    return tellCells().get("outOfDate").valueStream().map(JsonNode::asText).toList();
  }

  /** Clicks Update. */
  void catchUp() {
    for (String last = ""; ; ) {
      JsonNode answer = send(Map.of("catchUp", true));
      change(answer);
      if (answer.get("run").isEmpty()) {
        return;
      } else if (last.equals(answer.at("/run/0").asText())) {
        throw new AssertionError("Running " + sources.get(last) + " did not help: " + outOfDate());
      }
      last = answer.at("/run/0").asText();
      run(last);
    }
  }

  /** Carries out a click, given as names and values in turn. Returns the cells that it wrote. */
  List<String> click(Object... fields) {
    var click = new HashMap<Object, Object>();
    for (int i = 0; i < fields.length; i += 2) {
      click.put(fields[i], fields[i + 1]);
    }
    List<String> oldIds = List.copyOf(ids);
    Map<String, String> oldSources = Map.copyOf(sources);
    JsonNode answer = ask(Map.of("click", click));
    if (answer.has("error")) {
      throw new Refusal("click", answer.get("error").asText() + " " + answer.get("dependents"));
    }
    change(answer);
    told = answer.get("messages").toString();
    if (click.get("on").toString().matches("undo|redo") && !answer.get("run").isEmpty()) {
      catchUp();
      return List.of();
    }
    try {
      answer.get("run").forEach(id -> told += run(id.asText()).text());
    } catch (Refusal refusal) {
      ids.clear();
      ids.addAll(oldIds);
      sources.putAll(oldSources);
      if (answer.get("run").size() > 1) {
        send(Map.of("catchUp", true));
      }
      throw refusal;
    }
    return answer
        .get("changes")
        .valueStream()
        .filter(change -> change.hasNonNull("source"))
        .map(change -> change.get("source").asText().replace(FacetCells.HEADING, ""))
        .toList();
  }

  JsonNode look(Map<String, Object> look) {
    return ask(Map.of("looks", List.of(look))).at("/looks/0");
  }

  long revision() {
    return ask(Map.of()).get("revision").asLong();
  }

  JsonNode ask(Map<String, Object> question) {
    var message = new HashMap<>(question);
    message.put("project", project);
    return send(message);
  }

  /** How the extension names an open facet. */
  JsonNode facet(int index) {
    return look(Map.of("at", "magic", "magic", "facets")).get("facets").get(index).get("config");
  }

  /** The cells' text, without the heading of a cell of facets. */
  List<String> cells() {
    return ids.stream().map(id -> sources.get(id).replace(FacetCells.HEADING, "")).toList();
  }

  /** A new kernel after a batch run. */
  Notebook runAfresh() {
    var fresh = new Notebook(directory);
    cells().forEach(fresh::run);
    return fresh;
  }

  private JsonNode send(Map<String, Object> fields) {
    ObjectNode message = JSON.valueToTree(fields);
    message.set(
        "cells",
        JSON.valueToTree(
            ids.stream()
                .map(id -> Map.of("id", id, "source", sources.get(id), "hasRun", ran.contains(id)))
                .toList()));
    JsonNode answer = kernel.session().answer(message.set("referents", referents));
    referents = answer.has("referents") ? answer.get("referents") : referents;
    return answer;
  }

  private void change(JsonNode answer) {
    for (JsonNode change : answer.get("changes")) {
      String id = change.get("id").asText();
      assertThat(change.path("was").textValue())
          .isEqualTo(ids.contains(id) ? sources.get(id) : null);
      if (!change.hasNonNull("source")) {
        ids.remove(id);
        continue;
      }
      sources.put(id, change.get("source").asText());
      if (change.hasNonNull("after")) {
        ids.remove(id);
        ids.add(ids.indexOf(change.get("after").asText()) + 1, id);
      }
    }
  }
}
