package dev.irefine.formats.csv;

import dev.irefine.model.text.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Cuts a large file into blocks from a few kilobytes at each cut, which saves reading it twice.
 *
 * <p>The guess is wrong if a cut falls inside a very long quoted cell, or if a block has too many
 * records. Reading the blocks shows both: the first starts at a record, and so does each that
 * follows one which ended outside quotes. {@link CsvSplitter} must then cut the file.
 */
record SpeculativeSplitter(CsvFile file, long from, long to) {
  private static final int PROBES = 16;
  private static final int WINDOW_BYTES = 16 << 10;

  /**
   * How full a block of the shortest records is meant to be, which leaves room for shorter ones.
   */
  private static final double FILL = 0.95;

  /**
   * Empty if the file is small, or if its records are too long for a window.
   *
   * @return ranges whose {@link ByteRange#records} is the most that they may have
   */
  Optional<List<ByteRange>> blocks(int maxRecords) {
    if (!file.dialect().isSimple() || to - from < 2L * PROBES * WINDOW_BYTES) {
      return Optional.empty();
    }
    double recordBytes =
        LongStream.range(0, PROBES)
            .mapToObj(probe -> recordsAfter(from + probe * (to - from) / PROBES))
            .mapToDouble(
                found -> found.map(run -> (double) run.bytes() / run.records()).orElse(0.0))
            .min()
            .orElseThrow();
    long blockBytes = (long) Math.min(CsvSplitter.BLOCK_BYTES, FILL * maxRecords * recordBytes);
    if (blockBytes < WINDOW_BYTES) {
      return Optional.empty();
    }
    var blocks = new ArrayList<ByteRange>();
    long start = from;
    while (start + blockBytes + WINDOW_BYTES < to) {
      Optional<ByteRange> next = recordsAfter(start + blockBytes);
      if (next.isEmpty()) {
        return Optional.empty();
      }
      blocks.add(new ByteRange(start, next.get().from(), maxRecords));
      start = next.get().from();
    }
    blocks.add(new ByteRange(start, to, maxRecords));
    return Optional.of(blocks);
  }

  /**
   * Some whole records in the window after a position. A line starts either a record or inside
   * quotes, so the window is scanned both ways, and the records start where the two agree. If no
   * quote closes in the window, it is taken to be outside quotes.
   */
  private Optional<ByteRange> recordsAfter(long position) {
    int unit = file.text().unit();
    long start = position - (position - from) % unit;
    byte[] window = file.codeUnits(start, start + WINDOW_BYTES);
    int lineBreak = file.dialect().lineBreak().findOr(window, 0, (byte) '\n');
    if (lineBreak == window.length) {
      return Optional.empty();
    }
    int skipped = Bytes.afterLineBreak(window, lineBreak);
    byte[] lines = Arrays.copyOfRange(window, skipped, window.length);
    int[] ends = file.recordEnds(lines).rest();
    RecordEnds quoted = file.recordEnds(lines);
    quoted.enterQuotes();
    int first = quoted.endedInQuotes() ? 0 : quoted.firstShared(ends);
    // The last end is left out, since a line break at the window's edge may be half of a CRLF.
    int last = ends.length - 2;
    if (first < 0 || first >= last) {
      return Optional.empty();
    }
    long base = start + (long) skipped * unit;
    return Optional.of(
        new ByteRange(
            base + (long) ends[first] * unit, base + (long) ends[last] * unit, last - first));
  }
}
