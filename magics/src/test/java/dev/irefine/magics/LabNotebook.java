package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A notebook as the JupyterLab extension keeps it: it tells the cells, and runs what a click
 * writes.
 */
final class LabNotebook {
  private static final ObjectMapper JSON = new ObjectMapper();

  final Notebook kernel;
  final List<String> ids = new ArrayList<>();
  final Map<String, String> sources = new HashMap<>();
  private final Path directory;
  private String draft = "";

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
    return kernel.run(sources.get(id), id);
  }

  void move(String id, int index) {
    ids.remove(id);
    ids.add(index, id);
  }

  void tellCells() {
    kernel
        .session()
        .answer(
            JSON.valueToTree(
                Map.of(
                    "cells",
                    ids.stream().map(id -> Map.of("id", id, "source", sources.get(id))).toList())));
  }

  /** Carries out a click on the project {@code t}, given as names and values in turn. */
  List<String> click(Object... fields) {
    var click = new HashMap<Object, Object>(Map.of("draft", draft));
    for (int i = 0; i < fields.length; i += 2) {
      click.put(fields[i], fields[i + 1]);
    }
    JsonNode answer = ask(Map.of("click", click));
    List<String> cells = answer.get("cells").valueStream().map(JsonNode::asText).toList();
    int index = ids.indexOf(answer.get("after").asText()) + 1;
    if (answer.hasNonNull("replaces")) {
      kernel.run("", draft);
      ids.remove(--index);
    }
    for (String cell : cells) {
      String id = insert(index++, cell);
      run(id);
      if (click.get("on").equals("facets")) {
        draft = cells.size() == 1 ? id : "";
      }
    }
    return cells;
  }

  JsonNode look(Map<String, Object> look) {
    return ask(Map.of("looks", List.of(look))).at("/looks/0");
  }

  JsonNode ask(Map<String, Object> question) {
    tellCells();
    return kernel.session().answer(JSON.<ObjectNode>valueToTree(question).put("project", "t"));
  }

  /** How the extension names an open facet. */
  JsonNode facet(int index) {
    return look(Map.of("at", "magic", "magic", "facets")).get("facets").get(index).get("config");
  }

  List<String> cells() {
    return ids.stream().map(sources::get).toList();
  }

  /** A new kernel after Run All. */
  Notebook runAfresh() {
    var fresh = new Notebook(directory);
    cells().forEach(fresh::run);
    return fresh;
  }
}
