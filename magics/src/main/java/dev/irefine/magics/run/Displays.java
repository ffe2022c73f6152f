package dev.irefine.magics.run;

import dev.irefine.grid.spark.Version;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What a cell has to show, held back until the whole cell has succeeded. */
public final class Displays {
  private final List<Consumer<Output>> outputs = new ArrayList<>();
  private final List<Display> displays = new ArrayList<>();
  private final Set<Version> versions = new HashSet<>();

  Displays copy() {
    var copy = new Displays();
    copy.outputs.addAll(outputs);
    copy.displays.addAll(displays);
    copy.versions.addAll(versions);
    return copy;
  }

  void add(Display display) {
    displays.add(display);
    outputs.add(output -> output.display(display));
  }

  void addResult(Display display) {
    outputs.add(output -> output.result(display));
  }

  /** Without the results. */
  public List<Display> all() {
    return List.copyOf(displays);
  }

  /** The versions behind them, which the next cell is likely to want again. */
  public Set<Version> versions() {
    return versions;
  }

  public void deliver(Output output) {
    outputs.forEach(one -> one.accept(output));
  }
}
