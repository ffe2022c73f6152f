package dev.irefine.formats.csv;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.error.FileLimits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a file between records, in parallel and exactly.
 *
 * <p>A line starts either a record or inside quotes, and only all the text before can tell which.
 * So a task scans its chunk of lines both ways, and the driver chains the answers from the first
 * chunk on. What comes back is short runs of records, which {@link #blocks} then joins.
 */
final class CsvSplitter {
  static final int BLOCK_BYTES = 16 << 20;

  private static final int CHUNK_BYTES = 2 << 20;
  private static final int RUNS_PER_BLOCK = 16;

  private final List<ByteRange> runs = new ArrayList<>();
  private final int blockRows;
  private final long start;

  /** Finds the records between two positions, each the start of one or the end of the file. */
  CsvSplitter(Engine engine, CsvFile file, long from, long to) {
    blockRows = engine.settings().blockRows();
    start = from;
    List<Long> edges = edges(file, from, to);
    var chunkScan = new ChunkScan(file, edges, Math.max(1, blockRows / RUNS_PER_BLOCK));
    List<Integer> chunks = IntStream.range(0, edges.size() - 1).boxed().toList();
    boolean inQuotes = false;
    for (Scans both : engine.query(chunkScan, List.of(), chunks)) {
      Scan right = inQuotes ? both.fromQuotes : both.fromRecord;
      right.cuts.forEach(cut -> addRun(file, cut));
      inQuotes = right.endsInQuotes;
    }
    if (end() < to) {
      addRun(file, new Cut(to, 1));
    }
  }

  /** At least one block, each bounded in records and bytes unless it is a single run. */
  List<ByteRange> blocks(int maxRecords) {
    var blocks = new ArrayList<ByteRange>();
    var block = new ByteRange(start, start, 0);
    for (ByteRange run : runs) {
      var joined = new ByteRange(block.from(), run.to(), block.records() + run.records());
      if (block.records() > 0 && (joined.records() > maxRecords || joined.bytes() > BLOCK_BYTES)) {
        blocks.add(block);
        block = run;
      } else {
        block = joined;
      }
    }
    blocks.add(block);
    return blocks;
  }

  private long end() {
    return runs.isEmpty() ? start : runs.get(runs.size() - 1).to();
  }

  private void addRun(CsvFile file, Cut cut) {
    if (cut.position - end() > FileLimits.ROW_BYTES) {
      throw file.tooLong(end());
    }
    runs.add(new ByteRange(end(), cut.position, cut.records));
  }

  /** Starts of lines. Small blocks get small chunks, so that tests cross many edges. */
  private List<Long> edges(CsvFile file, long from, long to) {
    long chunk = Math.min(CHUNK_BYTES, 32L * blockRows);
    var edges = new ArrayList<>(List.of(from));
    for (long edge = from; edge < to; ) {
      long near = edge + chunk;
      edge =
          file.text()
              .nextLine(near, to, file.dialect().lineBreak())
              .orElseThrow(() -> file.tooLong(near));
      if (edge == to || !file.mayContinueAt(edge)) {
        edges.add(edge);
      }
    }
    return edges;
  }

  /** The end of a record, and how many have ended since the cut before. */
  private record Cut(long position, int records) implements Serializable {}

  private record Scan(List<Cut> cuts, boolean endsInQuotes) implements Serializable {}

  private record Scans(Scan fromRecord, Scan fromQuotes) implements Serializable {}

  private record ChunkScan(CsvFile file, List<Long> edges, int runRecords)
      implements BlockQuery<Scans> {
    @Override
    public Scans answer(Block chunk) {
      long from = edges.get(chunk.index());
      byte[] codeUnits = file.codeUnits(from, edges.get(chunk.index() + 1));
      RecordEnds plain = file.recordEnds(codeUnits);
      int[] ends = plain.rest();
      return new Scans(
          scan(ends, from, plain.endedInQuotes()),
          fromQuotes(file.recordEnds(codeUnits), from, ends, plain.endedInQuotes()));
    }

    /** Once both scans have ended a record at one place, they agree on the rest. */
    private Scan fromQuotes(RecordEnds quoted, long from, int[] plain, boolean plainInQuotes) {
      IntStream.Builder own = IntStream.builder();
      quoted.enterQuotes();
      for (int end = quoted.next(); end != RecordEnds.NONE; end = quoted.next()) {
        int shared = Arrays.binarySearch(plain, end);
        if (shared >= 0) {
          IntStream all = IntStream.concat(own.build(), Arrays.stream(plain, shared, plain.length));
          return scan(all.toArray(), from, plainInQuotes);
        }
        own.add(end);
      }
      return scan(own.build().toArray(), from, quoted.endedInQuotes());
    }

    private Scan scan(int[] ends, long from, boolean endsInQuotes) {
      var cuts = new ArrayList<Cut>();
      for (int first = 0; first < ends.length; first += runRecords) {
        int records = Math.min(runRecords, ends.length - first);
        cuts.add(new Cut(from + (long) ends[first + records - 1] * file.text().unit(), records));
      }
      return new Scan(cuts, endsInQuotes);
    }
  }
}
