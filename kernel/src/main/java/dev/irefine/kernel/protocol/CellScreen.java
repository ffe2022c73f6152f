package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what one cell shows into broadcasts. */
final class CellScreen implements Screen {
  private final Consumer<Broadcast> audience;
  private final int executionCount;
  private final Set<String> progressIds = new HashSet<>();
  private @Nullable String resultText;

  CellScreen(Consumer<Broadcast> audience, int executionCount) {
    this.audience = audience;
    this.executionCount = executionCount;
  }

  @Override
  public synchronized void display(ObjectNode bundle) {
    audience.accept(new Broadcast.Display(bundle));
  }

  @Override
  public synchronized void result(ObjectNode bundle) {
    resultText = bundle.path("text/plain").textValue();
    audience.accept(new Broadcast.Result(bundle, executionCount));
  }

  @Override
  public synchronized void progress(String id, ObjectNode bundle) {
    Broadcast.Name name = new Broadcast.Name(id);
    audience.accept(
        progressIds.add(id)
            ? new Broadcast.NamedDisplay(bundle, name)
            : new Broadcast.Update(bundle, name));
  }

  /** Shows the error in place of any progress, which would otherwise stand frozen above it. */
  synchronized void fail(Fault fault) {
    if (!progressIds.isEmpty()) {
      audience.accept(new Broadcast.Clear(/* onNextOutput= */ true));
    }
    audience.accept(new Broadcast.Failure(fault));
  }

  synchronized @Nullable String resultText() {
    return resultText;
  }
}
