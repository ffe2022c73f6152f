package dev.irefine.formats.tree;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.table.ColumnNames;
import dev.irefine.formats.tree.TreeReader.Step;
import dev.irefine.model.cell.Cells;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks a document, and passes the rows of each record on the record path to a sink. */
final class RecordWalker {
  static final int NAMED_LEFT_OUT = 3;

  private final TreeReader in;
  private final RecordLayout layout;
  private final RowSink sink;
  private final TreeSchema schema;
  private final RecordFlattener record;
  private final Set<String> leftOutNames = new LinkedHashSet<>();

  /** The names that lead to the reader's current position. */
  private final List<String> currentPath = new ArrayList<>();

  /** The row labels, if a pandas {@code index} list came before the rows. */
  private List<@Nullable Object> index = List.of();

  private long seen;
  private long records;
  private long leftOut;
  private boolean nested;
  private boolean wanted = true;

  RecordWalker(TreeReader in, RecordLayout layout, RowSink sink) {
    this.in = in;
    this.layout = layout;
    this.sink = sink;
    this.schema = new TreeSchema(layout.openRefine());
    this.record = new RecordFlattener(in, layout.openRefine());
  }

  TreeSummary read() {
    seek(0, List.of());
    Collection<TreeColumn> fields = schema.fields();
    List<String> names =
        ColumnNames.of(fields.stream().map(field -> field.name).toList(), fields.size());
    sink.name(names);
    fields.forEach(field -> field.name = names.get(field.index));
    return new TreeSummary(
        records,
        nested,
        layout.openRefine() ? namesOf(schema.inOpenRefinesOrder(), field -> true) : names,
        namesOf(fields, field -> field.filled > 0),
        namesOf(fields, field -> field.isKey(records)),
        fields.stream().mapToLong(field -> field.filled).sum(),
        leftOut,
        List.copyOf(leftOutNames));
  }

  /**
   * Reads to the end of the current container.
   *
   * @param lists how many lists enclose the container
   * @param givenHeader the column names from a pandas {@code columns} list, if there was one
   */
  private void seek(int lists, List<String> givenHeader) {
    List<String> header = givenHeader;
    long seenBefore = seen;
    for (Step step; wanted && (step = in.next()) != Step.END; ) {
      String name = in.name();
      boolean mayLabel =
          step == Step.LIST && seen == seenBefore && layout.takesLabels(currentPath.size());
      if (name == null || currentPath.size() == layout.path().length()) {
        visit(step, lists, header);
      } else if (layout.path().allows(currentPath.size(), name)) {
        currentPath.add(name);
        visit(step, 0, header);
        currentPath.remove(currentPath.size() - 1);
      } else if (mayLabel && name.equals("columns")) {
        header = readHeader(name);
      } else if (mayLabel && name.equals("index") && seen == 0 && !header.isEmpty()) {
        List<@Nullable Object> labels = PandasLabels.readIndex(in);
        index = PandasLabels.isDefaultIndex(labels) ? List.of() : labels;
      } else {
        leaveOut(step, name);
      }
    }
  }

  private void visit(Step step, int lists, List<String> header) {
    boolean arrived = currentPath.size() == layout.path().length();
    if (arrived && (step != Step.LIST || lists + 1 == layout.rowDepth())) {
      readRecord(step, lists, header);
    } else if (step.isLeaf()) {
      leftOut++;
    } else {
      seek(step == Step.LIST ? lists + 1 : 0, header);
    }
  }

  private void readRecord(Step step, int lists, List<String> header) {
    record.start();
    seen++;
    if (layout.numbered()) {
      record.put(schema.extra("Record"), seen, 0);
    }
    if (layout.path().isKeyed()) {
      String key = currentPath.get(layout.path().names().lastIndexOf(RecordPath.ANY));
      record.put(schema.extra("key"), key, 0);
    } else if (seen <= index.size()) {
      record.put(schema.extra("key"), index.get((int) seen - 1), 0);
    }
    TreeSchema.Branch root = schema.root(recordName(step, lists));
    boolean isRow = step == Step.LIST && !layout.openRefine();
    if (isRow) {
      record.readRow(root, header);
    } else {
      record.read(step, root);
    }
    if (seen > 1 || !isRow || !header.isEmpty() || !takeHeader()) {
      records += record.isBlank() ? 0 : 1;
      nested |= record.rows().size() > 1;
      for (List<@Nullable Object> row : record.rows()) {
        wanted = sink.add(row);
      }
    }
  }

  /**
   * The record's name, as in OpenRefine: a value in a list takes the list's name, but an object
   * does not.
   */
  private String recordName(Step step, int lists) {
    String last =
        currentPath.isEmpty() ? RecordPath.ANY : layout.path().names().get(currentPath.size() - 1);
    return last.equals(RecordPath.ANY) || (lists > 0 && !step.isLeaf())
        ? TreeSchema.NAMELESS
        : last;
  }

  /** Uses the current record as the header, if it is one row of text. */
  private boolean takeHeader() {
    List<@Nullable Object> row = record.rows().get(0);
    if (!layout.mayHaveHeader()
        || record.rows().size() > 1
        || !row.stream().allMatch(String.class::isInstance)) {
      return false;
    }
    for (TreeColumn field : schema.fields()) {
      field.name = String.valueOf(row.get(field.index));
      field.filled = 0;
      field.filledFirst = 0;
    }
    sink.note("The first list names the columns. --no-header keeps it as a row.");
    return true;
  }

  private List<String> readHeader(String name) {
    var names = new ArrayList<String>();
    for (Step step; (step = in.next()) != Step.END; ) {
      if (names.size() == FileLimits.COLUMNS) {
        throw FileLimits.tooManyColumns();
      } else if (step.isLeaf()) {
        names.add(Cells.label(in.value()));
      } else if (step == Step.LIST) {
        names.add(PandasLabels.readLevels(in));
      } else {
        names.add("Column " + (names.size() + 1));
        leaveOut(step, name);
      }
    }
    return ColumnNames.of(names, names.size());
  }

  private void leaveOut(Step first, String name) {
    long before = leftOut;
    int depth = 0;
    for (Step step = first; ; step = in.next()) {
      leftOut += step.isLeaf() ? 1 : 0;
      depth += step.depthChange();
      if (depth == 0) {
        break;
      }
    }
    if (leftOut > before && leftOutNames.size() < NAMED_LEFT_OUT) {
      leftOutNames.add(new RecordPath(currentPath).then(name).toString());
    }
  }

  private static List<String> namesOf(Collection<TreeColumn> fields, Predicate<TreeColumn> test) {
    return fields.stream().filter(test).map(field -> field.name).toList();
  }
}
