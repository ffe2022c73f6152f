package dev.irefine.kernel.protocol;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Carries out execute requests: counts the cell, runs it, and reports how it ended. */
final class CellRunner {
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
      if (!cell.deletedCells().isEmpty()) {
        interpreter.delete(cell.deletedCells(), output);
      }
      interpreter.execute(cell.code(), cell.cellId(), output);
      return Optional.empty();
    } catch (CellFailure failure) {
      return Optional.of(ErrorContent.of(failure));
    } catch (RuntimeException | Error bug) {
      return Optional.of(ErrorContent.unexpected(bug));
    }
  }

  private ReplyContent executed(RequestContent.Execute cell, int count) {
    var expressions = new TreeMap<String, ReplyContent>();
    cell.userExpressions().forEach((name, code) -> expressions.put(name, evaluate(code)));
    return new ReplyContent.Executed(count, expressions, /* payload= */ List.of());
  }

  private ReplyContent evaluate(String code) {
    try {
      return new ReplyContent.Evaluated(interpreter.evaluate(code), ProtocolJson.empty());
    } catch (CellFailure failure) {
      return new ReplyContent.Failed(ErrorContent.of(failure));
    } catch (RuntimeException | Error bug) {
      return new ReplyContent.Failed(ErrorContent.unexpected(bug));
    }
  }
}
