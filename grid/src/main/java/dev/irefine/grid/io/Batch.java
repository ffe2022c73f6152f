package dev.irefine.grid.io;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Notes;
import dev.irefine.grid.source.Member;
import dev.irefine.grid.spark.Gauge;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Loads several files as one table. Each is read as it would be alone, so they may differ in
 * encoding, separator, title rows and the order of their columns.
 *
 * @param prefix what stands before each name in a column of file names
 */
record Batch(Loading loading, Pick pick, String prefix) {
  Loaded load() {
    LoadOptions options = pick.options();
    var notes = new ArrayList<>(pick.notes());
    List<Loaded> tables =
        options.givenLimit().isPresent() || pick.members().size() == 1 ? inTurn(notes) : together();
    List<Member> read = pick.members().subList(0, tables.size());
    notes.add(
        0,
        "Read "
            + (read.size() > 1 ? Words.count(read.size(), "file") + ": " : "")
            + Pick.names(read)
            + ".");
    return new Union(read, tables, Loading.fileColumn(options)).loaded(notes);
  }

  /** Up to the limit. Each file is asked for what is left of it. */
  private List<Loaded> inTurn(List<String> notes) {
    LoadOptions options = pick.options();
    long left = options.givenLimit().orElse(Long.MAX_VALUE);
    var tables = new ArrayList<Loaded>();
    for (Member member : pick.members()) {
      LoadOptions own = options.givenLimit().isPresent() ? options.limit(left) : options;
      Loaded table = load(member, own);
      left -= table.grid().rows().count();
      var ownNotes = new ArrayList<>(table.notes());
      boolean stopped = left == 0 && ownNotes.remove(Notes.stoppedAtLimit(own));
      tables.add(new Loaded(table.grid(), table.summary(), ownNotes, table.warnings()));
      if (stopped || (left == 0 && tables.size() < pick.members().size())) {
        notes.add(Notes.stoppedAtLimit(options));
        break;
      }
    }
    return tables;
  }

  /** A small or a packed file keeps one core busy, so there is a thread for each core. */
  private List<Loaded> together() {
    ExecutorService threads = Executors.newFixedThreadPool(loading.engine().cores());
    try {
      List<Future<Loaded>> started =
          pick.members().stream()
              .map(member -> threads.submit(() -> load(member, pick.options())))
              .toList();
      var tables = new ArrayList<Loaded>();
      for (Future<Loaded> table : started) {
        Gauge.report(tables.size(), started.size());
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

  private Loaded load(Member member, LoadOptions options) {
    try {
      Loaded table = loading.with(options).member(member.content().get(), prefix + member.name());
      return Partitions.restore(table, member.name());
    } catch (Refusal refusal) {
      throw new Refusal("load", "in " + member.name() + ", " + refusal.reason(), refusal);
    }
  }
}
