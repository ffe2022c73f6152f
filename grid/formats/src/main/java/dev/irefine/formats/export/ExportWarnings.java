package dev.irefine.formats.export;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Collects the warnings of an export. For each kind, it counts the cells or rows that are affected.
 */
public final class ExportWarnings implements Serializable {
  private static final long serialVersionUID = 1;

  private final Map<Kind, Long> counts = new LinkedHashMap<>();
  private final Map<Kind, String> firstLocations = new HashMap<>();

  /**
   * One kind of warning.
   *
   * @param noun what is counted, such as {@code cell}
   * @param warning the message, with {@code {}} in place of the count and the noun
   * @param isLoss whether a value would be lost, so that an export must be refused
   */
  public record Kind(String noun, String warning, boolean isLoss) implements Serializable {
    public Kind(String noun, String warning) {
      this(noun, warning, false);
    }
  }

  public void add(Kind kind) {
    add(kind, 1);
  }

  /**
   * Counts one occurrence. For the first of its kind, also keeps a sentence that says where it is.
   */
  public void add(Kind kind, Supplier<String> location) {
    add(kind, 1, location);
  }

  public void add(Kind kind, long count, Supplier<String> location) {
    if (count > 0) {
      add(kind, count);
      firstLocations.computeIfAbsent(kind, first -> " " + location.get());
    }
  }

  public void add(Kind kind, long count) {
    if (count > 0) {
      counts.merge(kind, count, Long::sum);
    }
  }

  public void addAll(ExportWarnings others) {
    others.counts.forEach(this::add);
    others.firstLocations.forEach(firstLocations::putIfAbsent);
  }

  /** Refuses the export if this kind has occurred, with the warning as the reason. */
  public void refuseAny(Kind kind) {
    if (counts.containsKey(kind)) {
      throw new Refusal("export", sentences(kind));
    }
  }

  public void refuseLosses() {
    counts.keySet().stream().filter(Kind::isLoss).forEach(this::refuseAny);
  }

  /** The messages, in the order in which their kinds first occurred. */
  public List<String> warnings() {
    return counts.keySet().stream().map(this::sentences).toList();
  }

  private String sentences(Kind kind) {
    return kind.warning.replace("{}", Words.count(counts.getOrDefault(kind, 0L), kind.noun))
        + firstLocations.getOrDefault(kind, "");
  }
}
