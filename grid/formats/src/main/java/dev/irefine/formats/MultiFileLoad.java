package dev.irefine.formats;

import com.google.common.collect.Iterables;
import dev.irefine.engine.spark.JobProgress;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Loads several files as one table. Each file is read as it would be alone, so the files may differ
 * in encoding, separator, title rows and the order of their columns.
 *
 * @param prefix put before each file name in the column that {@code --file-column} adds
 */
record MultiFileLoad(FileLoader loader, FileSelection selection, String prefix) {
  /** How many files each thread may read ahead, while the union waits for a slow one. */
  private static final int READ_AHEAD = 16;

  LoadResult load() {
    LoadOptions options = selection.options();
    var notes = new ArrayList<>(selection.notes());
    var union = new TableUnion(loader.engine(), FileLoader.fileColumn(options));
    var batches = new ArrayList<SmallFiles>();
    try {
      if (options.givenLimit().isPresent() || selection.entries().size() == 1) {
        loadSequentially(union, notes, batches);
      } else {
        loadInParallel(union, batches);
      }
      return loaded(union, notes);
    } finally {
      batches.forEach(batch -> batch.pages().release());
    }
  }

  static Refusal inFile(FileEntry entry, Refusal refusal) {
    return new Refusal("load", "in " + entry.name() + ", " + refusal.reason(), refusal);
  }

  private static LoadResult loaded(TableUnion union, List<String> notes) {
    List<FileEntry> read = union.entries();
    notes.add(
        0,
        "Read "
            + (read.size() > 1 ? Words.count(read.size(), "file") + ": " : "")
            + FileSelection.names(read)
            + ".");
    return union.loaded(notes);
  }

  /** Loads the files one after another, and stops once {@code --limit} is reached. */
  private void loadSequentially(TableUnion union, List<String> notes, List<SmallFiles> batches) {
    LoadOptions options = selection.options();
    List<FileEntry> entries = selection.entries();
    long left = options.givenLimit().orElse(Long.MAX_VALUE);
    for (int position = 0; position < entries.size(); position++) {
      FileEntry entry = entries.get(position);
      LoadOptions own = options.givenLimit().isPresent() ? options.limit(left) : options;
      if (entries.size() > 1 && SmallFiles.isSmall(entry) && find(batches, position).isEmpty()) {
        IntStream next = IntStream.range(position, entries.size()).limit(SmallFiles.BATCH);
        batches.add(readSmall(next.takeWhile(this::isSmall), own));
      }
      FileRows file = find(batches, position).orElseGet(() -> load(entry, own));
      FileSummary summary = file.summary();
      left -= summary.rows();
      boolean stopped = left == 0 && summary.notes().contains(LoadNotes.stoppedAtLimit(own));
      union.add(
          entry, stopped ? summary.withoutNote(LoadNotes.stoppedAtLimit(own)) : summary, file);
      if (stopped || (left == 0 && position + 1 < entries.size())) {
        notes.add(LoadNotes.stoppedAtLimit(options));
        break;
      }
    }
  }

  /** Loads the larger files with one thread for each core, since a compressed one uses only one. */
  private void loadInParallel(TableUnion union, List<SmallFiles> batches) {
    List<FileEntry> entries = selection.entries();
    if (entries.stream().anyMatch(SmallFiles::isSmall)) {
      batches.add(
          readSmall(IntStream.range(0, entries.size()).filter(this::isSmall), selection.options()));
    }
    int cores = loader.engine().cores();
    ExecutorService threads = Executors.newFixedThreadPool(cores);
    Iterator<FileEntry> unstarted =
        IntStream.range(0, entries.size())
            .filter(position -> find(batches, position).isEmpty())
            .mapToObj(entries::get)
            .iterator();
    var started = new ArrayDeque<Future<FileRows>>();
    try {
      for (int position = 0; position < entries.size(); position++) {
        while (unstarted.hasNext() && started.size() < READ_AHEAD * cores) {
          FileEntry next = unstarted.next();
          started.add(threads.submit(() -> load(next, selection.options())));
        }
        JobProgress.report(position, entries.size());
        FileRows file = find(batches, position).orElseGet(() -> await(started.remove()));
        union.add(entries.get(position), file.summary(), file);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static FileRows await(Future<FileRows> load) {
    try {
      return load.get();
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  private boolean isSmall(int position) {
    return SmallFiles.isSmall(selection.entries().get(position));
  }

  private SmallFiles readSmall(IntStream positions, LoadOptions options) {
    var entries = new TreeMap<Integer, FileEntry>();
    positions.forEach(position -> entries.put(position, selection.entries().get(position)));
    return SmallFiles.read(loader.with(options), entries, prefix);
  }

  /** A file, if the latest batch has read it. */
  private static Optional<FileRows> find(List<SmallFiles> batches, int position) {
    return batches.isEmpty() ? Optional.empty() : Iterables.getLast(batches).find(position);
  }

  private FileRows load(FileEntry entry, LoadOptions options) {
    try {
      LoadResult read = loader.with(options).entry(entry.content().get(), prefix + entry.name());
      LoadResult table = HivePartitions.restore(read, entry.name());
      return new FileRows.Alone(FileSummary.of(table), table.grid());
    } catch (Refusal refusal) {
      throw inFile(entry, refusal);
    }
  }
}
