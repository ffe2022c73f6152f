package dev.irefine.grid.platform;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.FormatOption;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The {@link Packing} of each column that is not text, as {@code --binary} gives them. */
public record Packings(Map<String, Packing> byColumn) implements Serializable {
  public static final FormatOption OPTION =
      new FormatOption(
          "--binary COLUMN=TYPE...",
          "HBase, SequenceFile: bytes that are not text, as long, int, short, double, float, boolean or base64");

  public static Packings parse(List<String> words) {
    var byColumn = new HashMap<String, Packing>();
    for (String word : words) {
      int sign = word.lastIndexOf('=');
      Packing packing =
          Arrays.stream(Packing.values())
              .filter(each -> sign > 0 && each.label().equals(word.substring(sign + 1)))
              .findFirst()
              .orElseThrow(() -> misspelt(word));
      byColumn.put(word.substring(0, sign), packing);
    }
    return new Packings(byColumn);
  }

  /** The inverse of {@link #parse}. */
  public List<String> words() {
    return byColumn.keySet().stream().sorted().map(name -> name + "=" + of(name).label()).toList();
  }

  public Packing of(String column) {
    return byColumn.getOrDefault(column, Packing.TEXT);
  }

  /** Refuses a name that would have no effect, since its column would silently stay text. */
  public Packings requireAmong(List<String> columns) {
    for (String name : byColumn.keySet()) {
      if (!columns.contains(name)) {
        throw new Refusal(
            "use --binary",
            "--binary names \"%s\", which is not stored as bytes here. %s"
                .formatted(name, Spelling.suggest(name, columns, "Leave it out.")));
      }
    }
    return this;
  }

  /**
   * The cell that some bytes stand for.
   *
   * @param place such as {@code in record 7}
   */
  public Object unpack(String column, byte[] bytes, Supplier<String> place) {
    Packing packing = of(column);
    Object cell = packing.unpack(bytes);
    if (cell != null) {
      return cell;
    }
    throw new Refusal(
        "load",
        "%s is not %s (%s %s). Name its type, as in --binary %s=long; %s=base64 takes any bytes."
            .formatted(
                column,
                packing == Packing.TEXT ? "UTF-8 text" : "of the type " + packing.label(),
                Words.count(bytes.length, "byte"),
                place.get(),
                column,
                column));
  }

  private static Refusal misspelt(String word) {
    List<String> types = Arrays.stream(Packing.values()).map(Packing::label).toList();
    return new Refusal(
        "use --binary",
        "--binary cannot be \"%s\". Write COLUMN=TYPE, with one of: %s."
            .formatted(word, String.join(", ", types)));
  }
}
