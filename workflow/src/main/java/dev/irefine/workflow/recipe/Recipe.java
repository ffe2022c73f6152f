package dev.irefine.workflow.recipe;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.json.Json;
import dev.irefine.workflow.operation.Operation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A list of operations, as OpenRefine extracts it from a history. */
public record Recipe(List<Operation> operations) {

  /** Reads every step before any runs, so that a recipe with a bad one does nothing. */
  public static Recipe parse(String text) {
    JsonNode json = Json.parse(text);
    if (!json.isContainerNode()) {
      throw new Refusal(
          "read the recipe",
          "it is not a list of operations. Paste the JSON that OpenRefine gives under Undo / Redo, Extract.");
    }
    var operations = new ArrayList<Operation>();
    for (JsonNode step : json.isArray() ? json : List.of(json)) {
      try {
        operations.add(Operations.read(step));
      } catch (Refusal refusal) {
        throw refusal.during("read step " + (operations.size() + 1) + " of the recipe");
      }
    }
    return new Recipe(operations);
  }

  public static Recipe read(Path file) {
    try {
      String text = Files.readString(file);
      return parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (NoSuchFileException e) {
      throw new Refusal("read the recipe", "there is no file " + file + ". Check the path.", e);
    } catch (IOException e) {
      throw new Refusal(
          "read the recipe",
          file
              + " cannot be read as UTF-8 text ("
              + e.getMessage()
              + "). Check the path, and save the file as UTF-8.",
          e);
    }
  }
}
