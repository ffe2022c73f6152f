package dev.irefine.formats;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import dev.irefine.engine.rows.GridBatch;
import dev.irefine.engine.rows.GridBatch.BatchPage;
import dev.irefine.engine.rows.GridBatch.Receipt;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.SpilledPages;
import dev.irefine.engine.spark.ThreadEngine;
import dev.irefine.formats.source.BufferedSource;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.source.UnpackLimit;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The small files of a folder or an archive, which one Spark job has read. Loading each by itself
 * would take several jobs, and so a hundred times as long as parsing it.
 *
 * @param files by their positions. One that is missing must be loaded in the usual way
 */
record SmallFiles(SpilledPages<BatchPage, ?> pages, Map<Integer, Loaded> files) {
  /** The most files that one task reads. */
  static final int BATCH = 500;

  static boolean isSmall(FileEntry entry) {
    return entry.size() <= BufferedSource.MAX_BYTES;
  }

  /**
   * Reads those of some files that are small. With a {@code --limit}, it stops at the limit or at
   * the first file that it cannot read.
   *
   * @param entries by their positions
   * @param prefix as in {@link MultiFileLoad}
   */
  static SmallFiles read(FileLoader loader, SortedMap<Integer, FileEntry> entries, String prefix) {
    Engine engine = loader.engine();
    List<Input> inputs =
        entries.entrySet().stream()
            .map(each -> new Input(each.getKey(), each.getValue().name(), open(each.getValue())))
            .toList();
    int tasks = loader.options().givenLimit().isPresent() ? 1 : engine.cores();
    int size = Math.min(BATCH, IntMath.divide(inputs.size(), tasks, RoundingMode.CEILING));
    var reader =
        new Reader(
            Lists.partition(inputs, size).stream().map(List::copyOf).toList(),
            prefix,
            loader.options(),
            loader.layers(),
            loader.unpackLimit() != null,
            engine.settings().blockRows(),
            engine.settings().blockBytes());
    SpilledPages<BatchPage, Map<Integer, Loaded>> pages =
        engine.spill(reader, reader.batches.size());
    var files = new HashMap<Integer, Loaded>();
    pages.fill(engine).forEach(files::putAll);
    return new SmallFiles(pages, files);
  }

  /** The file at a position, if this batch has read it. */
  Optional<FileRows> find(int position) {
    return Optional.ofNullable(files.get(position)).map(file -> new FileRows.Batched(this, file));
  }

  private static Source open(FileEntry entry) {
    try {
      return entry.content().get();
    } catch (Refusal refusal) {
      throw MultiFileLoad.inFile(entry, refusal);
    }
  }

  /**
   * A file that was read.
   *
   * @param receipts the pages with its rows and those of the files before it, if no small file
   *     follows it directly. Otherwise none
   */
  record Loaded(FileSummary summary, List<Receipt> receipts) implements Serializable {}

  private record Input(int position, String name, Source source) implements Serializable {}

  private record Parsed(FileSummary summary, List<Map<String, Vector>> blocks) {}

  private record Reader(
      List<List<Input>> batches,
      String prefix,
      LoadOptions options,
      int layers,
      boolean inArchive,
      int blockRows,
      long blockBytes)
      implements SpilledPages.Writer<BatchPage, Map<Integer, Loaded>> {
    @Override
    public Map<Integer, Loaded> write(int part, Consumer<BatchPage> pages) {
      EngineSettings settings =
          EngineSettings.from(Map.of()).withBlockRows(blockRows).withBlockBytes(blockBytes);
      var batch = new GridBatch(settings, part, pages);
      var files = new TreeMap<Integer, Loaded>();
      boolean isLimited = options.givenLimit().isPresent();
      long left = options.givenLimit().orElse(Long.MAX_VALUE);
      for (Input input : batches.get(part)) {
        LoadOptions own = isLimited ? options.limit(left) : options;
        Optional<Parsed> parsed = ThreadEngine.attempt(settings, here -> parse(here, input, own));
        if (parsed.isPresent()) {
          if (!files.containsKey(input.position - 1)) {
            endRun(files, batch);
          }
          batch.add(parsed.get().blocks, input.position);
          files.put(input.position, new Loaded(parsed.get().summary, List.of()));
          left -= parsed.get().summary.rows();
        }
        if (isLimited && (parsed.isEmpty() || left == 0)) {
          break;
        }
      }
      endRun(files, batch);
      return files;
    }

    /** Ends a run of files with none missing between them. */
    private static void endRun(TreeMap<Integer, Loaded> files, GridBatch batch) {
      if (!files.isEmpty()) {
        files.put(files.lastKey(), new Loaded(files.lastEntry().getValue().summary, batch.flush()));
      }
    }

    /** What is packed again within an archive counts against its limit, which the driver keeps. */
    private Parsed parse(Engine engine, Input input, LoadOptions own) {
      var loader = new FileLoader(engine, own, inArchive ? UnpackLimit.none(engine) : null, layers);
      LoadResult table =
          HivePartitions.restore(
              loader.file(new BufferedSource(input.source), prefix + input.name), input.name);
      return new Parsed(FileSummary.of(table), GridBatch.blocksOf(table.grid()));
    }
  }
}
