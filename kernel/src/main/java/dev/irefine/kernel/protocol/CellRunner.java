package dev.irefine.kernel.protocol;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out execute requests: counts the cell, runs it, and reports how it ended. */
final class CellRunner {
  private static final Reply.Failed NO_USER_EXPRESSIONS =
      new Reply.Failed(
          Fault.of("Unsupported", "This kernel evaluates no user expressions. Run it as a cell."));

  private final Interpreter interpreter;
  private final IoPubChannel iopub;
  private final InputHistory history;
  private final ShellQueue queue;

  CellRunner(Interpreter interpreter, IoPubChannel iopub, InputHistory history, ShellQueue queue) {
    this.interpreter = interpreter;
    this.iopub = iopub;
    this.history = history;
    this.queue = queue;
  }

  Reply run(Message message) {
    Request.Execute cell = Request.Execute.of(message);
    int count = history.count() + (cell.storeHistory() ? 1 : 0);
    Consumer<Broadcast> audience =
        cell.silent() ? broadcast -> {} : broadcast -> iopub.publish(message, broadcast);
    audience.accept(new Broadcast.Input(cell.code(), count));

    CellScreen screen = new CellScreen(audience, count);
    Optional<Fault> fault = execute(cell, screen);
    if (cell.storeHistory()) {
      history.add(cell.code(), screen.resultText());
    }
    if (fault.isEmpty()) {
      return executed(cell, count);
    }
    if (cell.stopOnError()) {
      queue.abort();
    }
    screen.fail(fault.get());
    return new Reply.CellFailed(count, fault.get());
  }

  private Optional<Fault> execute(Request.Execute cell, Screen screen) {
    try {
      interpreter.execute(cell.code(), cell.cellId(), screen);
      return Optional.empty();
    } catch (CellFailure failure) {
      return Optional.of(Fault.of(failure));
    } catch (RuntimeException | Error bug) {
      return Optional.of(Fault.unexpected(bug));
    }
  }

  private static Reply executed(Request.Execute cell, int count) {
    Map<String, Reply.Failed> expressions =
        cell.userExpressions().stream().collect(toMap(name -> name, name -> NO_USER_EXPRESSIONS));
    return new Reply.Executed(count, expressions, /* payload= */ List.of());
  }
}
