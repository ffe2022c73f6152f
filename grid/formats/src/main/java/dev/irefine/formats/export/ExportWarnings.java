package dev.irefine.formats.export;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts the places where a file differs from its table, or could be misread, to warn of them. */
public final class ExportWarnings implements Serializable {
  private static final long serialVersionUID = 1;

  private final Map<Kind, Long> counts = new LinkedHashMap<>();
  private final Map<Kind, String> firsts = new HashMap<>();

  /**
   * One thing to warn of.
   *
   * @param noun what is counted, such as {@code cell}
   * @param warning sentences with {@code {}} where the count and the noun go
   */
  public record Kind(String noun, String warning) implements Serializable {}

  public void add(Kind kind) {
    add(kind, 1);
  }

  /** Counts one, and if it is the first of its kind, keeps a sentence that points to it. */
  public void add(Kind kind, Supplier<String> pointer) {
    add(kind, 1, pointer);
  }

  public void add(Kind kind, long count, Supplier<String> pointer) {
    if (count > 0) {
      add(kind, count);
      firsts.computeIfAbsent(kind, first -> " " + pointer.get());
    }
  }

  public void add(Kind kind, long count) {
    if (count > 0) {
      counts.merge(kind, count, Long::sum);
    }
  }

  public void addAll(ExportWarnings others) {
    others.counts.forEach(this::add);
    others.firsts.forEach(firsts::putIfAbsent);
  }

  /** For a kind that must not be published. Its sentences are the refusal's reason. */
  public void refuseAny(Kind kind) {
    if (counts.containsKey(kind)) {
      throw new Refusal("export", sentences(kind));
    }
  }

  /** In the order first met. */
  public List<String> warnings() {
    return counts.keySet().stream().map(this::sentences).toList();
  }

  private String sentences(Kind kind) {
    return kind.warning.replace("{}", Words.count(counts.getOrDefault(kind, 0L), kind.noun))
        + firsts.getOrDefault(kind, "");
  }
}
