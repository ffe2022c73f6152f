package dev.irefine.workflow.history;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A loaded grid and the steps after it. It is immutable, so a failed command leaves nothing to
 * repair. Steps are numbered from 1, and 0 is the grid as loaded.
 *
 * @param steps the applied steps, then those that can be redone
 * @param position how many are applied
 */
public record History(Snapshot origin, List<Step> steps, int position) {
  public History {
    steps = List.copyOf(steps);
  }

  public static History of(GridState loaded) {
    return new History(new Snapshot(loaded, ColumnList.initial(loaded.names())), List.of(), 0);
  }

  public Step step(int number) {
    return steps.get(number - 1);
  }

  public List<Step> applied() {
    return steps.subList(0, position);
  }

  public List<Step> undone() {
    return steps.subList(position, steps.size());
  }

  /** The grid after a step. */
  public Snapshot at(int number) {
    return number == 0 ? origin : step(number).after();
  }

  public Snapshot present() {
    return at(position);
  }

  public GridState grid() {
    return present().grid();
  }

  /** The number of the step with a label, applied or not. */
  public OptionalInt labelled(String label) {
    return IntStream.rangeClosed(1, steps.size())
        .filter(number -> label.equals(step(number).call().label()))
        .findFirst();
  }

  /** Applies one more step, in place of any that could be redone. */
  public History then(OperationCall call) {
    var longer = new ArrayList<>(applied());
    longer.add(Step.apply(call, present()));
    return new History(origin, longer, longer.size());
  }

  /** The numbers of the applied steps that are pending. */
  public List<Integer> pending() {
    return IntStream.rangeClosed(1, position)
        .filter(number -> step(number).pending().isPresent())
        .boxed()
        .toList();
  }

  /**
   * Applies the steps again, starting at the given one, as when a service's answers have arrived.
   * Columns that did not depend on that step come from the engine's cache.
   */
  public History appliedAgainFrom(int number) {
    var all = new ArrayList<>(steps.subList(0, number - 1));
    Snapshot before = at(number - 1);
    for (Step step : steps.subList(number - 1, steps.size())) {
      all.add(Step.apply(step.call(), before));
      before = all.get(all.size() - 1).after();
    }
    return new History(origin, all, position);
  }

  /** Undoes or redoes up to a step, which only moves a pointer. */
  public History goTo(int number) {
    return new History(origin, steps, number);
  }

  /**
   * Drops the steps that could be redone. Call this when a rewrite changes the result: those steps
   * were made for the old grid, and could change the wrong cells in the new one.
   */
  History withoutUndone() {
    return new History(origin, applied(), position);
  }

  /** The column versions of every step, applied or undone. The engine must keep these. */
  public Set<ColumnVersion> versions() {
    var versions = new HashSet<>(origin.grid().versions());
    for (Step step : steps) {
      versions.addAll(step.after().grid().versions());
      versions.addAll(step.effect().versions());
    }
    return versions;
  }
}
