package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.table.RecordFields;
import dev.irefine.formats.text.LineBreak;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The reference for the readers, in the dialect of RFC 4180.
 *
 * <p>Commons CSV finds the fields, but differs from OpenRefine twice. It ends a line at any CR, so
 * those that are text are hidden from it. And it reads {@code "q"r} as {@code qr}, so this class
 * follows it through the text to see where each quote closed.
 */
final class CommonsReader implements RecordReader {
  private static final Pattern LONE_CR = Pattern.compile("\r(?!\n)");

  private final String text;
  private final String shown;
  private final LineBreak lineBreak;
  private final Iterator<CSVRecord> records;
  private int position;
  private final OddQuotes odd = new OddQuotes();

  CommonsReader(String text, CsvDialect dialect) {
    this.text = text;
    this.lineBreak = dialect.lineBreak();
    this.shown = lineBreak == LineBreak.CR ? text : LONE_CR.matcher(text).replaceAll("\0");
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(dialect.separator())
            .setTrailingData(true)
            .setLenientEof(true)
            .get();
    try {
      this.records = CSVParser.parse(shown, format).iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean next(RecordFields record) {
    if (!records.hasNext()) {
      return false;
    }
    var utf8 = new ByteArrayOutputStream();
    int[] ends = nextValues().stream().mapToInt(value -> append(utf8, value)).toArray();
    record.reset(utf8.toByteArray());
    for (int i = 0; i < ends.length; i++) {
      record.add(i == 0 ? 0 : ends[i - 1], ends[i]);
    }
    return odd.unclosed == OddQuotes.NONE;
  }

  @Override
  public OddQuotes oddQuotes() {
    return odd;
  }

  private List<String> nextValues() {
    CSVRecord parsed = records.next();
    position = (int) parsed.getCharacterPosition();
    var values = new ArrayList<String>(parsed.size());
    if (shown.charAt(position) != '\n' && shown.charAt(position) != '\r') {
      for (String value : parsed.values()) {
        values.add(text.startsWith("\"", position) ? quoted(value) : plain(value));
      }
    }
    return values;
  }

  private String plain(String value) {
    int start = position;
    position += value.length() + 1;
    return text.substring(start, position - 1);
  }

  private String quoted(String value) {
    int open = position;
    int doubled = 0;
    int close = text.indexOf('"', open + 1);
    for (; close >= 0 && text.startsWith("\"", close + 1); close = text.indexOf('"', close + 2)) {
      doubled++;
    }
    if (close < 0) {
      odd.unclosed = inBytes(open);
      return value;
    }
    String inside = lineBreak.normalise(text.substring(open + 1, close).replace("\"\"", "\""));
    position = close + 1;
    String after = plain(value.substring(close - open - 1 - doubled));
    if (after.trim().isEmpty()) {
      return inside;
    }
    if (odd.runaway == OddQuotes.NONE && inside.contains("\n")) {
      odd.runaway = inBytes(open);
    }
    return '"' + inside + '"' + after;
  }

  private int inBytes(int index) {
    return text.substring(0, index).getBytes(UTF_8).length;
  }

  private static int append(ByteArrayOutputStream utf8, String value) {
    utf8.writeBytes(value.getBytes(UTF_8));
    return utf8.size();
  }
}
