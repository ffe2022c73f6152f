package dev.irefine.formats;

import dev.irefine.engine.spark.JobProgress;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Loads several files as one table. Each file is read as it would be alone, so the files may differ
 * in encoding, separator, title rows and the order of their columns.
 *
 * @param prefix put before each file name in the column that {@code --file-column} adds
 */
record MultiFileLoad(FileLoader loader, FileSelection selection, String prefix) {
  LoadResult load() {
    LoadOptions options = selection.options();
    var notes = new ArrayList<>(selection.notes());
    List<LoadResult> tables =
        options.givenLimit().isPresent() || selection.entries().size() == 1
            ? loadSequentially(notes)
            : loadInParallel();
    List<FileEntry> read = selection.entries().subList(0, tables.size());
    notes.add(
        0,
        "Read "
            + (read.size() > 1 ? Words.count(read.size(), "file") + ": " : "")
            + FileSelection.names(read)
            + ".");
    return new TableUnion(read, tables, FileLoader.fileColumn(options)).loaded(notes);
  }

  /** Loads the files one after another, and stops once {@code --limit} is reached. */
  private List<LoadResult> loadSequentially(List<String> notes) {
    LoadOptions options = selection.options();
    long left = options.givenLimit().orElse(Long.MAX_VALUE);
    var tables = new ArrayList<LoadResult>();
    for (FileEntry entry : selection.entries()) {
      LoadOptions own = options.givenLimit().isPresent() ? options.limit(left) : options;
      LoadResult table = load(entry, own);
      left -= table.grid().rows().count();
      var ownNotes = new ArrayList<>(table.notes());
      boolean stopped = left == 0 && ownNotes.remove(LoadNotes.stoppedAtLimit(own));
      tables.add(new LoadResult(table.grid(), table.summary(), ownNotes, table.warnings()));
      if (stopped || (left == 0 && tables.size() < selection.entries().size())) {
        notes.add(LoadNotes.stoppedAtLimit(options));
        break;
      }
    }
    return tables;
  }

  /**
   * Loads the files with one thread for each core, since a small or compressed file uses only one.
   */
  private List<LoadResult> loadInParallel() {
    ExecutorService threads = Executors.newFixedThreadPool(loader.engine().cores());
    try {
      List<Future<LoadResult>> started =
          selection.entries().stream()
              .map(entry -> threads.submit(() -> load(entry, selection.options())))
              .toList();
      var tables = new ArrayList<LoadResult>();
      for (Future<LoadResult> table : started) {
        JobProgress.report(tables.size(), started.size());
        tables.add(table.get());
      }
      return tables;
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }

  private LoadResult load(FileEntry entry, LoadOptions options) {
    try {
      LoadResult table = loader.with(options).entry(entry.content().get(), prefix + entry.name());
      return HivePartitions.restore(table, entry.name());
    } catch (Refusal refusal) {
      throw new Refusal("load", "in " + entry.name() + ", " + refusal.reason(), refusal);
    }
  }
}
