package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.completion.Completions.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A language of a few words, each of which ends a cell in a different way. */
final class FakeInterpreter implements KernelInterpreter {
  final List<String> calls = new ArrayList<>();
  Runnable whenIdle = () -> {};

  @Override
  public void execute(String code, @Nullable String cellId, OutputArea screen) throws CellFailure {
    calls.add(code + " in " + cellId);
    for (String word : code.split(" ", -1)) {
      switch (word) {
        case "progress" -> screen.progress("bar", text(word));
        case "fail" -> throw new CellFailure("Refusal", "Cannot go on.\nTry again.");
        case "bug" -> throw new IllegalStateException("first line\nsecond line");
        case "overflow" -> throw new StackOverflowError();
        case "interrupted" -> Thread.currentThread().interrupt();
        default -> screen.result(text(word));
      }
    }
  }

  @Override
  public void delete(Set<String> cellIds, OutputArea screen) {
    calls.add("delete " + cellIds);
  }

  @Override
  public ObjectNode evaluate(String code) {
    return text(code);
  }

  @Override
  public void interrupt() {
    calls.add("interrupt");
  }

  @Override
  public boolean isComplete(String code) {
    if (code.equals("bug")) {
      throw new IllegalStateException("no parser");
    }
    return !code.endsWith("(");
  }

  /** Offers the code before the cursor, in place of the code after it. */
  @Override
  public Completion complete(String code, int cursor) {
    return new Completion(
        List.of(new Match(code.substring(0, cursor), "text")), cursor, code.length());
  }

  @Override
  public Optional<ObjectNode> inspect(String code, int cursor) {
    return Optional.empty();
  }

  @Override
  public boolean idle() {
    calls.add("idle");
    whenIdle.run();
    return true;
  }

  @Override
  public String commTarget() {
    return "fake";
  }

  @Override
  public ObjectNode answer(JsonNode question) {
    throw new IllegalStateException("no answers");
  }

  private static ObjectNode text(String text) {
    return ProtocolJson.empty().put("text/plain", text);
  }
}
