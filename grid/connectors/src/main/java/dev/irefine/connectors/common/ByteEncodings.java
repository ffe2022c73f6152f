package dev.irefine.connectors.common;

import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The {@link ByteEncoding} of each column that is not text, as {@code --binary} gives them. */
public record ByteEncodings(Map<String, ByteEncoding> byColumn) implements Serializable {
  public static final FormatOption OPTION =
      new FormatOption(
          "--binary COLUMN=TYPE...",
          "HBase, SequenceFile: columns that are stored as binary data rather than text. TYPE is long, int, short, double, float, boolean or base64");

  public static ByteEncodings parse(List<String> words) {
    var byColumn = new HashMap<String, ByteEncoding>();
    for (String word : words) {
      int sign = word.lastIndexOf('=');
      ByteEncoding encoding =
          Arrays.stream(ByteEncoding.values())
              .filter(each -> sign > 0 && each.label().equals(word.substring(sign + 1)))
              .findFirst()
              .orElseThrow(() -> misspelt(word));
      byColumn.put(word.substring(0, sign), encoding);
    }
    return new ByteEncodings(byColumn);
  }

  /** The inverse of {@link #parse}. */
  public List<String> words() {
    return byColumn.keySet().stream().sorted().map(name -> name + "=" + of(name).label()).toList();
  }

  public ByteEncoding of(String column) {
    return byColumn.getOrDefault(column, ByteEncoding.TEXT);
  }

  /**
   * Refuses a name that is not among the columns. Otherwise a misspelt column would silently stay
   * text.
   */
  public ByteEncodings requireAmong(List<String> columns) {
    for (String name : byColumn.keySet()) {
      if (!columns.contains(name)) {
        throw new Refusal(
            "use --binary",
            "--binary names \"%s\", which is not stored as bytes here. %s"
                .formatted(name, Suggestions.suggest(name, columns, "Leave it out.")));
      }
    }
    return this;
  }

  /**
   * Decodes a cell of a column, and refuses bytes that are not of the column's type.
   *
   * @param place where the bytes are, for the message, such as {@code in record 7}
   */
  public Object decode(String column, byte[] bytes, Supplier<String> place) {
    ByteEncoding encoding = of(column);
    Object cell = encoding.decode(bytes);
    if (cell != null) {
      return cell;
    }
    throw new Refusal(
        "load",
        "%s is not %s (%s %s). Name its type, as in --binary %s=long. For any other bytes, use %s=base64."
            .formatted(
                column,
                encoding == ByteEncoding.TEXT ? "UTF-8 text" : "of the type " + encoding.label(),
                Words.count(bytes.length, "byte"),
                place.get(),
                column,
                column));
  }

  private static Refusal misspelt(String word) {
    List<String> types = Arrays.stream(ByteEncoding.values()).map(ByteEncoding::label).toList();
    return new Refusal(
        "use --binary",
        "--binary cannot be \"%s\". Write COLUMN=TYPE, with one of: %s."
            .formatted(word, String.join(", ", types)));
  }
}
