package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.header.SampleRow;
import dev.irefine.formats.table.RecordFields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * One of the first records of a file, as some dialect reads it.
 *
 * @param quoted the fields that had their quotes taken off
 * @param misquoted the signs that the dialect does not fit: a quote that is never closed, or closes
 *     in a field of a later line, or an escape that escapes nothing
 */
record SampleRecord(List<String> fields, SampleRow row, BitSet quoted, int misquoted) {
  static final SampleRecord EMPTY =
      new SampleRecord(List.of(), SampleRow.of(List.of()), new BitSet(), 0);

  /**
   * The records that start before a position, so that all dialects are judged on the same text.
   *
   * @param whole whether the file ends with the sample. If not, its last record may be cut short
   */
  static List<SampleRecord> read(byte[] sample, int before, boolean whole, CsvDialect dialect) {
    var scanner = new DialectScanner(sample.clone(), dialect);
    OddQuotes odd = scanner.oddQuotes();
    var records = new ArrayList<SampleRecord>();
    var record = new RecordFields();
    for (int start; (start = scanner.position()) < before; ) {
      boolean closed = scanner.next(record);
      if (!whole && closed && scanner.position() == sample.length && !records.isEmpty()) {
        break;
      }
      List<String> fields = new ArrayList<>(record.toStrings());
      if (!closed) {
        fields.add(
            new String(sample, odd.unclosed + 1, Math.max(0, before - odd.unclosed - 1), UTF_8));
      }
      boolean broken = closed ? odd.runaway >= start : whole;
      odd.runaway = OddQuotes.NONE;
      int misquoted = scanner.needlessEscapes() + (broken ? 1 : 0);
      records.add(new SampleRecord(fields, SampleRow.of(fields), scanner.quoted(), misquoted));
    }
    return records;
  }

  boolean isMultiline() {
    return fields.stream().anyMatch(field -> field.indexOf('\n') >= 0);
  }

  /** The fields that were written without quotes. */
  List<String> bare() {
    var bare = new ArrayList<String>();
    for (int i = quoted.nextClearBit(0); i < fields.size(); i = quoted.nextClearBit(i + 1)) {
      bare.add(fields.get(i));
    }
    return bare;
  }
}
