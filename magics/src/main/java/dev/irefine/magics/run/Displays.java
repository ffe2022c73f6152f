package dev.irefine.magics.run;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Output;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a cell has to show, held back until the whole cell has succeeded. */
public final class Displays {
  private final List<Held> held = new ArrayList<>();
  private final Set<ColumnVersion> versions = new HashSet<>();

  void add(Display display) {
    held.add(new Held(display, Output::display));
  }

  void addResult(Display display) {
    held.add(new Held(display, Output::result));
  }

  void warn(String warning) {
    add(Message.of("").warning(List.of(warning)).display());
  }

  void warnOfFailure(String failure, Journal journal) {
    List<Entry> broken =
        journal.parked().stream().filter(entry -> entry.state() == State.BROKEN).toList();
    warn(
        "A later cell no longer fits. %s\nThat leaves %s in the redo list. Correct either cell and run it, or drop them with %%redo --discard."
            .formatted(failure, Journal.describe(broken)));
  }

  void noteReplayed(List<Entry> entries) {
    long cells =
        entries.stream()
            .map(entry -> entry.cell() == null ? entry.statement() : entry.cell())
            .distinct()
            .count();
    if (cells > 0) {
      note(
          "This ran in its place, with "
              + Words.count(cells, "later cell")
              + " replayed after it.");
    }
  }

  void noteParked(List<Entry> entries) {
    if (entries.stream().anyMatch(entry -> entry.state() == State.APPLIED)) {
      note(
          "The later cells leave "
              + Journal.describe(
                  entries.stream().filter(entry -> entry.state() != State.UNRUN).toList())
              + ". Each comes back when its cell runs, or by %redo; %redo --all brings them all.");
    }
  }

  void noteDeleted(List<Entry> entries) {
    long steps =
        entries.stream()
            .filter(entry -> entry.state() == State.APPLIED)
            .mapToLong(entry -> entry.steps().size())
            .sum();
    if (steps > 0) {
      note("Took out " + Words.count(steps, "step") + " that the notebook no longer has.");
    }
  }

  private void note(String note) {
    add(Message.of("").noting(List.of(note)).display());
  }

  public List<Display> all() {
    return held.stream().map(Held::display).toList();
  }

  /** The column versions that the displays read, to keep cached for the next cell. */
  public Set<ColumnVersion> versions() {
    return versions;
  }

  public void deliver(Output output) {
    held.forEach(one -> one.channel.accept(output, one.display));
  }

  private record Held(Display display, BiConsumer<Output, Display> channel) {}
}
