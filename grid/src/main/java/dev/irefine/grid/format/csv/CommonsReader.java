package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Fields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The general reader, for any encoding and separator, and the reference for {@link ByteScanner}.
 *
 * <p>Commons CSV finds the fields. It reads {@code "q"r} as {@code qr}, where OpenRefine keeps the
 * quotes, so this class follows it through the text to see where each quote closed.
 */
final class CommonsReader implements Records {
  private final String text;
  private final Charset charset;
  private final String lineBreak;
  private final Iterator<CSVRecord> records;
  private int position;
  private int unclosedQuote = NONE;
  private int runawayQuote = NONE;

  /**
   * @param charset what the text was decoded from, since positions are reported in bytes
   */
  CommonsReader(String text, Charset charset, Dialect dialect) {
    this.text = text;
    this.charset = charset;
    this.lineBreak = dialect.lineBreak();
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(dialect.separator())
            .setTrailingData(true)
            .setLenientEof(true)
            .get();
    try {
      this.records = CSVParser.parse(text, format).iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean next(Fields record) {
    if (!records.hasNext()) {
      return false;
    }
    var utf8 = new ByteArrayOutputStream();
    int[] ends = nextValues().stream().mapToInt(value -> append(utf8, value)).toArray();
    record.reset(utf8.toByteArray());
    for (int i = 0; i < ends.length; i++) {
      record.add(i == 0 ? 0 : ends[i - 1], ends[i]);
    }
    return unclosedQuote == NONE;
  }

  @Override
  public int unclosedQuote() {
    return inBytes(unclosedQuote);
  }

  @Override
  public int runawayQuote() {
    return inBytes(runawayQuote);
  }

  private List<String> nextValues() {
    CSVRecord parsed = records.next();
    position = (int) parsed.getCharacterPosition();
    var values = new ArrayList<String>(parsed.size());
    if (!isLineBreak(text.charAt(position))) {
      for (String value : parsed.values()) {
        values.add(text.startsWith("\"", position) ? quoted(value) : plain(value));
      }
    }
    return values;
  }

  private String plain(String value) {
    position += value.length() + 1;
    return value;
  }

  private String quoted(String value) {
    int open = position;
    int doubled = 0;
    int close = text.indexOf('"', open + 1);
    for (; close >= 0 && text.startsWith("\"", close + 1); close = text.indexOf('"', close + 2)) {
      doubled++;
    }
    if (close < 0) {
      unclosedQuote = open;
      return value;
    }
    int length = close - open - 1 - doubled;
    String inside = value.substring(0, length).replace(lineBreak, "\n");
    String after = value.substring(length);
    position = close + 1 + after.length() + 1;
    if (after.trim().isEmpty()) {
      return inside;
    }
    if (runawayQuote == NONE && inside.chars().anyMatch(CommonsReader::isLineBreak)) {
      runawayQuote = open;
    }
    return '"' + inside + '"' + after;
  }

  private int inBytes(int index) {
    return index == NONE ? NONE : text.substring(0, index).getBytes(charset).length;
  }

  private static int append(ByteArrayOutputStream utf8, String value) {
    utf8.writeBytes(value.getBytes(UTF_8));
    return utf8.size();
  }

  private static boolean isLineBreak(int character) {
    return character == '\n' || character == '\r';
  }
}
