package dev.irefine.kernel.protocol;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out execute requests: counts the cell, runs it, and reports how it ended. */
final class CellRunner {
  private static final ReplyContent.Failed NO_USER_EXPRESSIONS =
      new ReplyContent.Failed(
          ErrorContent.of(
              "Unsupported", "This kernel evaluates no user expressions. Run it as a cell."));

  private final KernelInterpreter interpreter;
  private final IoPubChannel iopub;
  private final InputHistory history;
  private final ShellQueue queue;

  CellRunner(
      KernelInterpreter interpreter, IoPubChannel iopub, InputHistory history, ShellQueue queue) {
    this.interpreter = interpreter;
    this.iopub = iopub;
    this.history = history;
    this.queue = queue;
  }

  ReplyContent run(JupyterMessage message) {
    RequestContent.Execute cell = RequestContent.Execute.of(message);
    int count = history.count() + (cell.storeHistory() ? 1 : 0);
    Consumer<IoPubContent> publisher =
        cell.silent() ? broadcast -> {} : broadcast -> iopub.publish(message, broadcast);
    publisher.accept(new IoPubContent.Input(cell.code(), count));

    CellOutputArea output = new CellOutputArea(publisher, count);
    Optional<ErrorContent> fault = execute(cell, output);
    if (cell.storeHistory()) {
      history.add(cell.code(), output.resultText());
    }
    if (fault.isEmpty()) {
      return executed(cell, count);
    }
    if (cell.stopOnError()) {
      queue.abort();
    }
    output.fail(fault.get());
    return new ReplyContent.CellFailed(count, fault.get());
  }

  private Optional<ErrorContent> execute(RequestContent.Execute cell, OutputArea output) {
    try {
      interpreter.execute(cell.code(), cell.cellId(), output);
      return Optional.empty();
    } catch (CellFailure failure) {
      return Optional.of(ErrorContent.of(failure));
    } catch (RuntimeException | Error bug) {
      return Optional.of(ErrorContent.unexpected(bug));
    }
  }

  private static ReplyContent executed(RequestContent.Execute cell, int count) {
    Map<String, ReplyContent.Failed> expressions =
        cell.userExpressions().stream().collect(toMap(name -> name, name -> NO_USER_EXPRESSIONS));
    return new ReplyContent.Executed(count, expressions, /* payload= */ List.of());
  }
}
