package dev.irefine.grid.format.export;

import dev.irefine.grid.fault.Words;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts the places where a file differs from its table, or could be misread, to warn of them. */
public final class Caveats implements Serializable {
  private static final long serialVersionUID = 1;

  private final Map<Kind, Long> counts = new LinkedHashMap<>();
  private final Map<Kind, String> firsts = new HashMap<>();

  /**
   * One thing to warn of.
   *
   * @param noun what is counted, such as {@code cell}
   * @param warning sentences with {@code {}} where the count and the noun go
   */
  public record Kind(String noun, String warning) implements Serializable {
    /** Half of a surrogate pair, which UTF-8 cannot write. */
    public static Kind halfCharacter(String noun) {
      return new Kind(
          noun, "Half a character, as cutting an emoji leaves, was written as \"?\" in {}.");
    }
  }

  public void add(Kind kind) {
    add(kind, 1);
  }

  /** Counts one, and if it is the first of its kind, keeps a sentence that points to it. */
  public void add(Kind kind, Supplier<String> pointer) {
    add(kind);
    firsts.computeIfAbsent(kind, first -> " " + pointer.get());
  }

  public void add(Kind kind, long count) {
    if (count > 0) {
      counts.merge(kind, count, Long::sum);
    }
  }

  public void addAll(Caveats others) {
    others.counts.forEach(this::add);
    others.firsts.forEach(firsts::putIfAbsent);
  }

  /** In the order first met. */
  public List<String> warnings() {
    return counts.entrySet().stream()
        .map(
            counted -> {
              Kind kind = counted.getKey();
              return kind.warning.replace("{}", Words.count(counted.getValue(), kind.noun))
                  + firsts.getOrDefault(kind, "");
            })
        .toList();
  }
}
