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
 * Loads several files as one table. Each file is read as it would be alone, so the files may differ in encoding, separator, title rows and the order of their columns.
 * @param prefix put before each file name in the column that {@code --file-column} adds
 */
record MultiFileLoad(FileLoader loading, FileSelection pick, String prefix) {
  LoadResult load() {
    LoadOptions options = pick.options();
    var notes = new ArrayList<>(pick.notes());
    List<LoadResult> tables =
        options.givenLimit().isPresent() || pick.members().size() == 1 ? inTurn(notes) : together();
    List<FileEntry> read = pick.members().subList(0, tables.size());
    notes.add(
        0,
        "Read "
            + (read.size() > 1 ? Words.count(read.size(), "file") + ": " : "")
            + FileSelection.names(read)
            + ".");
    return new TableUnion(read, tables, FileLoader.fileColumn(options)).loaded(notes);
  }

  /**
 * Loads the files one after another, and stops once {@code --limit} is reached.
 */
  private List<LoadResult> inTurn(List<String> notes) {
    LoadOptions options = pick.options();
    long left = options.givenLimit().orElse(Long.MAX_VALUE);
    var tables = new ArrayList<LoadResult>();
    for (FileEntry member : pick.members()) {
      LoadOptions own = options.givenLimit().isPresent() ? options.limit(left) : options;
      LoadResult table = load(member, own);
      left -= table.grid().rows().count();
      var ownNotes = new ArrayList<>(table.notes());
      boolean stopped = left == 0 && ownNotes.remove(LoadNotes.stoppedAtLimit(own));
      tables.add(new LoadResult(table.grid(), table.summary(), ownNotes, table.warnings()));
      if (stopped || (left == 0 && tables.size() < pick.members().size())) {
        notes.add(LoadNotes.stoppedAtLimit(options));
        break;
      }
    }
    return tables;
  }

  /**
 * Loads the files with one thread for each core, since a small or compressed file uses only one.
 */
  private List<LoadResult> together() {
    ExecutorService threads = Executors.newFixedThreadPool(loading.engine().cores());
    try {
      List<Future<LoadResult>> started =
          pick.members().stream()
              .map(member -> threads.submit(() -> load(member, pick.options())))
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

  private LoadResult load(FileEntry member, LoadOptions options) {
    try {
      LoadResult table =
          loading.with(options).member(member.content().get(), prefix + member.name());
      return HivePartitions.restore(table, member.name());
    } catch (Refusal refusal) {
      throw new Refusal("load", "in " + member.name() + ", " + refusal.reason(), refusal);
    }
  }
}
