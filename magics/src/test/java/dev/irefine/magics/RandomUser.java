package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Clicks and edits at random in a notebook whose first two cells load towns and t. */
record RandomUser(LabNotebook lab, Random random, List<String> log) {
  void click() {
    lab.project = random.nextInt(8) == 0 ? "towns" : "t";
    JsonNode history = lab.look(Map.of("at", "magic", "magic", "history"));
    JsonNode columns = lab.look(Map.of("at", "magic", "magic", "show")).path("columns");
    String column = columns.path(random.nextInt(Math.max(1, columns.size()))).asText();
    int steps = Math.max(1, history.path("steps").size());
    int step = 1 + random.nextInt(steps);
    int row = 1 + random.nextInt(3);
    switch (random.nextInt(14)) {
      case 0, 1 ->
          send(
              "on",
              "magic",
              "magic",
              "transform",
              "operands",
              List.of(column),
              "expression",
              "value + '" + step + "'");
      case 2 -> send("on", "magic", "magic", "sort", "operands", List.of(column));
      case 3 -> send("on", "magic", "magic", "rename", "operands", List.of(column, column + "x"));
      case 4, 5 ->
          send(
              "on", "cell", "row", row, "column", column, "text", "e" + log.size(), "type", "text");
      case 6 -> send("on", "magic", "magic", "remove-rows", "row", row);
      case 7 ->
          send(
              "on",
              "facets",
              "do",
              "open",
              "magic",
              "facet",
              "operands",
              List.of(column),
              "options",
              List.of(
                  random.nextBoolean()
                      ? List.of("--select", "oslo", "r1", "2")
                      : List.of("--type", "number", "--range", "2..5")));
      case 8 -> send("on", "facets", "do", "close-all");
      case 9, 10 -> {
        List<String> before = lab.cells();
        boolean wasCurrent = lab.outOfDate().isEmpty();
        send(
            "on",
            "undo",
            "step",
            step,
            random.nextBoolean() ? "cascade" : "force",
            random.nextBoolean());
        if (wasCurrent && random.nextInt(3) == 0) {
          send("on", "redo");
          assertThat(lab.cells()).as("the notebook after an undo and a redo").isEqualTo(before);
        }
      }
      case 11 -> {
        List<JsonNode> before = table();
        send("on", "move", "step", step, "to", 1 + random.nextInt(steps));
        assertThat(table()).as("the table after a move").isEqualTo(before);
      }
      case 12 ->
          send(
              "on",
              "magic",
              "magic",
              "transform",
              "operands",
              List.of(column),
              "expression",
              "'w'",
              "replaces",
              step);
      default -> send("on", "redo");
    }
  }

  private List<JsonNode> table() {
    JsonNode shown = lab.look(Map.of("at", "magic", "magic", "show"));
    return List.of(shown.path("columns"), shown.path("total"), shown.path("rows"));
  }

  private void send(Object... click) {
    log.add(lab.project + " " + Arrays.toString(click));
    lab.click(click);
  }

  void edit(int turn) {
    int index = 2 + random.nextInt(lab.ids.size() - 1);
    String cell = lab.ids.get(Math.min(index, lab.ids.size() - 1));
    String source = statement(turn);
    int action =
        index == lab.ids.size() || lab.sources.get(cell).contains("%load")
            ? random.nextInt(4)
            : random.nextInt(9);
    log.add("edit " + action + " at " + index + " with " + source + " in " + lab.cells());
    switch (action) {
      case 0, 1 -> cell = lab.insert(action == 0 ? lab.ids.size() : index, source);
      case 2 -> cell = lab.ids.get(random.nextInt(lab.ids.size()));
      case 3 -> {
        lab.restart();
        if (random.nextBoolean()) {
          lab.runAll();
        }
      }
      case 4 -> lab.sources.put(cell, source);
      case 5 -> lab.move(cell, 2 + random.nextInt(lab.ids.size() - 2));
      case 6, 7 -> {
        cell = lab.ids.get(index - 1);
        lab.merge(index - 1);
      }
      default -> lab.ids.remove(cell);
    }
    if (lab.ids.contains(cell) && random.nextInt(3) > 0) {
      lab.run(cell);
    }
  }

  private String statement(int turn) {
    return switch (random.nextInt(12)) {
      case 0 -> "%sort n --reverse";
      case 1 -> "%undo " + (random.nextBoolean() ? "" : 1 + random.nextInt(2)) + " # typed";
      case 2 -> "%swap 1 2";
      case 3 -> "%edit 2 city t" + turn;
      case 4 -> "%lookup towns --on id --take size --as s" + turn;
      case 5 -> "%transform city id = value + 'm'";
      case 6 -> "%facet city --select oslo\n%transform n --selected = 0\n%unfacet city";
      case 7 -> "%add-column c" + turn + " --from city = value";
      case 8 -> "%mode " + (random.nextBoolean() ? "rows" : "records");
      default -> "%transform n = value + " + turn;
    };
  }
}
