package dev.irefine.bench;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** {@code Bench INPUT RECIPE OUTPUT ENGINE_CONFIG...} prints the seconds of each phase as JSON. */
public final class Bench {
  private static final int FIRST_CLICK = 4;

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    Path target = Path.of(arguments[2]);
    var refine = new Refine(Files.createDirectory(target.resolveSibling("workspace")));
    ObjectNode times = JsonNodeFactory.instance.objectNode();
    times.put(
        "load",
        seconds(() -> refine.load(Path.of(arguments[0])))
            + seconds(() -> refine.countFacets(arguments[3])));
    var clicks = new double[arguments.length - FIRST_CLICK];
    for (int i = 0; i < clicks.length; i++) {
      String engineConfig = arguments[FIRST_CLICK + i];
      clicks[i] = seconds(() -> refine.countFacets(engineConfig));
    }
    Arrays.sort(clicks);
    times.put("facet_click", clicks[clicks.length / 2]);
    times.put(
        "recipe_export",
        seconds(() -> refine.apply(Path.of(arguments[1]))) + seconds(() -> refine.export(target)));
    System.out.println(times.put("undo_all", seconds(refine::undoAll)));
    System.exit(0);
  }

  private static double seconds(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  private interface Work {
    void run() throws Exception;
  }
}
