package dev.irefine.magics.run;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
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
