package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The language behind a kernel. Calls come one at a time on one thread, except {@link #interrupt}.
 * Cursors and ranges count UTF-16 units, as {@link String} does.
 */
public interface KernelInterpreter {
  /** Runs a cell to its end. {@code cellId} is null when the front end does not name its cells. */
  void execute(String code, @Nullable String cellId, OutputArea output) throws CellFailure;

  /** Forgets what some cells did, since the front end has deleted them. */
  void delete(Set<String> cellIds, OutputArea output) throws CellFailure;

  /** The MIME bundle of one of a request's {@code user_expressions}. */
  ObjectNode evaluate(String code) throws CellFailure;

  /** Asks the running cell, if there is one, to fail soon. Called from another thread. */
  void interrupt();

  /** Whether a console should run the code, rather than wait for another line. */
  boolean isComplete(String code);

  Completion complete(String code, int cursor);

  /** A MIME bundle about whatever is at the cursor. */
  Optional<ObjectNode> inspect(String code, int cursor);

  /**
   * Does a little of any work that is worth doing while no request waits.
   *
   * @return whether there was any
   */
  boolean idle();

  /** The name under which a front end may open a comm. */
  String commTarget();

  /** Answers the data of a message on such a comm. */
  ObjectNode answer(JsonNode request) throws CellFailure;

  /** What could replace the code from {@code start} up to {@code end}. */
  record Completion(List<Match> matches, int start, int end) {}

  /**
   * One replacement.
   *
   * @param type a word that JupyterLab shows beside it, such as {@code function}
   */
  record Match(String text, String type) {}
}
