package dev.irefine.formats.tree;

import dev.irefine.formats.error.HeapLimit;
import dev.irefine.formats.tree.TreeReader.Step;
import dev.irefine.model.cell.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the lists of row and column labels that pandas writes in JSON. */
final class PandasLabels {
  private static final int LABEL_BYTES = 80;

  private PandasLabels() {}

  /**
   * Reads the rest of a list of labels. A MultiIndex label is itself a list, whose levels are
   * joined.
   */
  static List<@Nullable Object> readIndex(TreeReader in) {
    var labels = new ArrayList<@Nullable Object>();
    long bytes = 0;
    for (Step step; (step = in.next()) != Step.END; ) {
      Object label = step.isLeaf() ? in.value() : readLevels(in);
      labels.add(label);
      bytes += LABEL_BYTES + (label instanceof String text ? text.length() : 0);
      HeapLimit.requireRoom(bytes, "an index");
    }
    return labels;
  }

  /** Reads the rest of a list, and joins its values with dots. */
  static String readLevels(TreeReader in) {
    var levels = new StringJoiner(".");
    for (int depth = 1; depth > 0; ) {
      Step step = in.next();
      depth += step.depthChange();
      if (step.isLeaf()) {
        levels.add(Cells.label(in.value()));
        HeapLimit.requireRoom(levels.length(), "a label");
      }
    }
    return levels.toString();
  }

  /** Whether the labels are just 0, 1, 2 and so on, and so are not worth a column. */
  static boolean isDefaultIndex(List<? extends @Nullable Object> labels) {
    return IntStream.range(0, labels.size())
        .allMatch(row -> Integer.toString(row).equals(Cells.label(labels.get(row))));
  }
}
