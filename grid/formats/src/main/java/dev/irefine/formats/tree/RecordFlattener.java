package dev.irefine.formats.tree;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.tree.TreeReader.Step;
import dev.irefine.formats.tree.TreeSchema.Branch;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Whitespace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Flattens one record at a time into rows, as OpenRefine does. The fields of an object start in the
 * same row. Each item of a list, or repeat of an element, starts below the rows of the previous
 * one.
 */
final class RecordFlattener {
  private static final int CELL_BYTES = 40;

  private final TreeReader in;
  private final boolean openRefine;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();
  private long record;
  private long bytes;
  private boolean blank;

  /**
   * @param openRefine if true, a null record gets a column and an empty list or element does not.
   *     If false, it is the other way round
   */
  RecordFlattener(TreeReader in, boolean openRefine) {
    this.in = in;
    this.openRefine = openRefine;
  }

  void start() {
    rows.clear();
    rows.add(new ArrayList<>());
    record++;
    bytes = 0;
    blank = true;
  }

  /** The rows of the current record. There is at least one. */
  List<List<@Nullable Object>> rows() {
    return rows;
  }

  boolean isBlank() {
    return blank;
  }

  /** Reads the rest of a record that starts with this step. */
  void read(Step step, Branch root) {
    if (!step.isLeaf()) {
      readChildren(step, root, 0);
    } else if (in.value() != null || openRefine) {
      put(root.leaf(null, step, false), in.value(), 0);
    }
  }

  /** Reads a list as the cells of one row. Cells beyond the given names get numbered columns. */
  void readRow(Branch root, List<String> names) {
    int index = 0;
    for (Step step; (step = in.next()) != Step.END; index++) {
      place(step, root, index < names.size() ? names.get(index) : "Column " + (index + 1), 0);
    }
  }

  /** Puts a cell in the first free row from the given one, and returns the row after it. */
  int put(TreeColumn field, @Nullable Object cell, int from) {
    int row = field.span.free(record, from);
    while (rows.size() <= row) {
      rows.add(new ArrayList<>());
    }
    List<@Nullable Object> cells = rows.get(row);
    for (; cells.size() <= field.index; bytes += Integer.BYTES) {
      cells.add(null);
    }
    cells.set(field.index, cell);
    field.cells++;
    countBytes(cell);
    if (cell != null && !(cell instanceof String text && Whitespace.trim(text).isEmpty())) {
      blank = false;
      field.filled++;
      field.filledFirst += row == 0 ? 1 : 0;
    }
    field.span.takeUpTo(record, row + 1);
    return row + 1;
  }

  private int readChildren(Step container, Branch branch, int start) {
    int end = start;
    for (Step step; (step = in.next()) != Step.END; ) {
      end =
          container == Step.LIST
              ? place(step, branch, null, end, true)
              : Math.max(end, place(step, branch, in.name(), start));
    }
    return end;
  }

  private int place(Step step, Branch parent, @Nullable String name, int from) {
    return place(step, parent, name, from, false);
  }

  private int place(Step step, Branch parent, @Nullable String name, int from, boolean inList) {
    if (step.isLeaf()) {
      return put(parent.leaf(name, step, inList), in.value(), from);
    }
    Branch branch = parent.child(name);
    int start = branch.span.free(record, from);
    int end = readChildren(step, branch, start);
    if (end == start && !openRefine) {
      end = put(branch.leaf(null, Step.VALUE, false), null, start);
    }
    branch.span.takeUpTo(record, end);
    return end;
  }

  private void countBytes(@Nullable Object cell) {
    bytes += CELL_BYTES + (cell instanceof String text ? text.length() : 0);
    if (bytes > FileLimits.ROW_BYTES) {
      throw new Refusal(
          "load",
          "a record is larger than the limit of %s MB. Give --record-path a path to the items inside it."
              .formatted(FileLimits.ROW_BYTES >> 20));
    }
  }
}
