package dev.irefine.kernel.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.kernel.protocol.CellFailure;
import dev.irefine.kernel.protocol.KernelInterpreter;
import dev.irefine.kernel.protocol.OutputArea;
import dev.irefine.magics.Session;
import dev.irefine.magics.completion.Completions.Match;
import dev.irefine.magics.jupyterlab.LabExtension;
import dev.irefine.magics.python.PythonError;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import dev.irefine.magics.warmup.WarmUp;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adapts a {@link Session} to the interface that the Jupyter protocol code calls. */
record SessionInterpreter(Session session, WarmUp warmUp) implements KernelInterpreter {
  @Override
  public void execute(String code, @Nullable String cellId, OutputArea output) throws CellFailure {
    try {
      session.run(code, cellId, new CellOutput(output));
    } catch (Refusal | Interruption e) {
      throw failure(e);
    }
  }

  @Override
  public void delete(Set<String> cellIds, OutputArea output) throws CellFailure {
    try {
      session.delete(cellIds, new CellOutput(output));
    } catch (Refusal | Interruption e) {
      throw failure(e);
    }
  }

  @Override
  public ObjectNode evaluate(String code) throws CellFailure {
    try {
      return session.evaluate(code).bundle();
    } catch (Refusal | Interruption e) {
      throw failure(e);
    }
  }

  @Override
  public void interrupt() {
    session.interrupt();
    warmUp.interrupt();
  }

  @Override
  public boolean isComplete(String code) {
    return Session.isComplete(code);
  }

  @Override
  public Completion complete(String code, int cursor) {
    var found = session.complete(code, cursor);
    return new Completion(
        found.matches().stream().map(match -> new Match(match.text(), match.type())).toList(),
        found.start(),
        found.end());
  }

  @Override
  public Optional<ObjectNode> inspect(String code, int cursor) {
    return session.inspect(code, cursor).map(Display::bundle);
  }

  @Override
  public boolean idle() {
    if (!warmUp.hasSteps() || !session.hasSpark()) {
      return false;
    }
    warmUp.stepQuietly();
    return true;
  }

  @Override
  public String commTarget() {
    return LabExtension.NAME;
  }

  @Override
  public ObjectNode answer(JsonNode request) throws CellFailure {
    try {
      return session.answer(request);
    } catch (Refusal | Interruption e) {
      throw failure(e);
    }
  }

  private static CellFailure failure(RuntimeException expected) {
    if (expected.getCause() instanceof PythonError error) {
      return new CellFailure(error.name(), String.valueOf(error.getMessage()), error.traceback());
    }
    return new CellFailure(
        expected.getClass().getSimpleName(), String.valueOf(expected.getMessage()));
  }

  private record CellOutput(OutputArea output) implements Output {
    @Override
    public void display(Display display) {
      output.display(display.bundle());
    }

    @Override
    public void result(Display display) {
      output.result(display.bundle());
    }

    @Override
    public void progress(String id, Display display) {
      output.progress(id, display.bundle());
    }

    @Override
    public void relay(String type, ObjectNode content) {
      output.relay(type, content);
    }
  }
}
