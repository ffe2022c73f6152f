package dev.irefine.magics.editing;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.NotebookCell;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.model.json.JsonFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a click does to the notebook and to the session.
 *
 * @param state the session afterwards. Its cells are the edited ones
 * @param moved the cells that have changed places
 * @param toRun the cells that the front end must run to finish the click
 * @param outputs what new statements displayed when the kernel applied them itself, by cell
 * @param message what to tell the user besides
 */
public record NotebookEdit(
    SessionState state,
    Set<String> moved,
    List<String> toRun,
    Map<String, List<Display>> outputs,
    Message message) {

  static NotebookEdit of(SessionState state, Message message) {
    return new NotebookEdit(state, Set.of(), List.of(), Map.of(), message);
  }

  public NotebookEdit saying(Message other) {
    return new NotebookEdit(state, moved, toRun, outputs, other);
  }

  /**
   * The changes for the front end to make, in order. Each has a cell's {@code id}, the source that
   * it {@code was}, unless it is new, and its new {@code source}, unless it is deleted. A cell that
   * is new or has moved has the id of the cell to go {@code after}, which is empty at the top.
   */
  public ArrayNode changesTo(CellOrder before) {
    ArrayNode changes = JsonFields.array(List.of());
    var old = new LinkedHashMap<String, NotebookCell>();
    before.cells().forEach(cell -> old.put(cell.id(), cell));
    String previous = "";
    for (NotebookCell cell : state.order().cells()) {
      NotebookCell was = old.remove(cell.id());
      boolean isPlaced = was == null || moved.contains(cell.id());
      if (isPlaced || (was != null && !was.source().equals(cell.source()))) {
        changes
            .addObject()
            .put("id", cell.id())
            .put("was", was == null ? null : was.source())
            .put("source", cell.source())
            .put("after", isPlaced ? previous : null)
            .putArray("outputs")
            .addAll(
                outputs.getOrDefault(cell.id(), List.of()).stream().map(Display::bundle).toList());
      }
      previous = cell.id();
    }
    old.values()
        .forEach(
            cell ->
                changes
                    .addObject()
                    .put("id", cell.id())
                    .put("was", cell.source())
                    .putNull("source")
                    .putNull("after"));
    return changes;
  }

  /** The JSON of everything that the user should be told. */
  public List<ObjectNode> messages() {
    Stream<Display> own =
        message.equals(Message.of("")) ? Stream.of() : Stream.of(message.display());
    return Stream.concat(own, outputs.values().stream().flatMap(List::stream))
        .flatMap(display -> display.json().stream())
        .toList();
  }
}
