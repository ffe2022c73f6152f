package dev.irefine.magics.transcript;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.TextSplitter;
import dev.irefine.workflow.operation.cells.CellJoin;
import dev.irefine.workflow.operation.cells.CellSplit;
import dev.irefine.workflow.operation.cells.DownwardEdit;
import dev.irefine.workflow.operation.columns.ColumnShift;
import dev.irefine.workflow.operation.columns.ColumnSplit;
import dev.irefine.workflow.operation.projects.FuzzyLookup;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.operation.projects.ProjectAppend;
import dev.irefine.workflow.operation.projects.ProjectJoin;
import dev.irefine.workflow.operation.projects.ProjectLookup;
import dev.irefine.workflow.operation.reshape.Columnization;
import dev.irefine.workflow.operation.reshape.ColumnsToRows;
import dev.irefine.workflow.operation.reshape.Denormalization;
import dev.irefine.workflow.operation.reshape.RowsToColumns;
import dev.irefine.workflow.operation.rows.DuplicateRemoval;
import dev.irefine.workflow.operation.rows.RowKeeping;
import dev.irefine.workflow.operation.rows.RowReorder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The magics for the operations that split, sort, reshape and join. */
final class ReshapeMagicWriters {
  static final List<MagicWriter<?>> ALL =
      List.of(
          new MagicWriter<>(
              DownwardEdit.class,
              (step, columns) ->
                  new MagicText(Word.keyword(step.scan()) + "-down", step.column())
                      .selecting(step.selection(), step.column())),
          new MagicWriter<>(
              CellSplit.class,
              (step, columns) ->
                  withKey(
                      withSplitter(new MagicText("split-cells", step.column()), step.splitter()),
                      step.key(),
                      columns)),
          new MagicWriter<>(
              CellJoin.class,
              (step, columns) ->
                  withKey(
                      new MagicText("join-cells", step.column())
                          .option("--separator", step.separator()),
                      step.key(),
                      columns)),
          new MagicWriter<>(ColumnSplit.class, (step, columns) -> split(step)),
          new MagicWriter<>(
              ColumnShift.class,
              (step, columns) ->
                  new MagicText("move-column", step.column(), Word.keyword(step.direction()))),
          new MagicWriter<>(
              RowKeeping.class,
              (step, columns) ->
                  step.selection().selects()
                      ? new MagicText("keep-rows")
                          .when(step.breakRecords(), "--mode", "rows")
                          .selecting(step.selection(), "")
                      : null),
          new MagicWriter<>(DuplicateRemoval.class, (step, columns) -> dedupe(step)),
          new MagicWriter<>(RowReorder.class, (step, columns) -> sort(step)),
          new MagicWriter<>(
              RowsToColumns.class,
              (step, columns) ->
                  new MagicText("rows-to-columns", step.column(), "" + step.count())),
          new MagicWriter<>(
              Columnization.class,
              (step, columns) ->
                  new MagicText("columnize", step.key(), step.value())
                      .when(!step.note().isEmpty(), "--note", step.note())),
          new MagicWriter<>(ColumnsToRows.class, ReshapeMagicWriters::columnsToRows),
          new MagicWriter<>(Denormalization.class, (step, columns) -> new MagicText("denormalize")),
          new MagicWriter<>(
              ProjectAppend.class, (step, columns) -> new MagicText("append", step.project())),
          new MagicWriter<>(ProjectLookup.class, ReshapeMagicWriters::lookup),
          new MagicWriter<>(FuzzyLookup.class, ReshapeMagicWriters::fuzzyLookup),
          new MagicWriter<>(ProjectJoin.class, (step, columns) -> join(step)));

  private ReshapeMagicWriters() {}

  private static MagicText withSplitter(MagicText magic, TextSplitter splitter) {
    if (splitter instanceof TextSplitter.Separator separator) {
      return magic.option("--separator", separator.text());
    } else if (splitter instanceof TextSplitter.Matching matching) {
      return magic.option("--regex", matching.regex());
    }
    return magic.option(
        "--lengths",
        ((TextSplitter.Lengths) splitter).lengths().stream().map(String::valueOf).toList());
  }

  private static MagicText withKey(MagicText magic, String key, List<String> columns) {
    return magic.when(columns.indexOf(key) != 0, "--key", key);
  }

  private static MagicText split(ColumnSplit step) {
    return withSplitter(new MagicText("split-column", step.column()), step.splitter())
        .when(
            step.limit() > 0 && !(step.splitter() instanceof TextSplitter.Lengths),
            "--max",
            "" + step.limit())
        .when(step.guessTypes(), "--guess-types")
        .when(!step.removeOriginal(), "--keep")
        .selecting(step.selection(), step.column());
  }

  private static @Nullable MagicText dedupe(DuplicateRemoval step) {
    List<String> columns = step.columns();
    return columns.isEmpty()
        ? null
        : new MagicText("dedupe")
            .values(columns)
            .when(step.breakRecords(), "--mode", "rows")
            .selecting(step.selection(), columns.size() == 1 ? columns.get(0) : "");
  }

  private static @Nullable MagicText sort(RowReorder step) {
    MagicText magic = null;
    for (Criterion criterion : step.criteria()) {
      Ordering ordering = criterion.ordering();
      var places = new TreeMap<>(Map.of(0, "values"));
      places.put(ordering.errorPosition(), "errors");
      places.put(ordering.blankPosition(), "blanks");
      if (places.size() < 3) {
        return null;
      }
      List<String> order = List.copyOf(places.values());
      magic =
          magic == null
              ? new MagicText("sort", criterion.column())
              : magic.option("--then", criterion.column());
      magic
          .option("--type", Word.keyword(ordering.type()))
          .when(ordering.reverse(), "--reverse")
          .when(ordering.caseSensitive(), "--case-sensitive")
          .when(!order.equals(List.of("values", "errors", "blanks")), "--order", order.toArray());
    }
    return magic == null
        ? null
        : magic
            .when(step.breakRecords(), "--mode", "rows")
            .selecting(new Selection(List.of(), step.mode()), "");
  }

  private static @Nullable MagicText columnsToRows(ColumnsToRows step, List<String> columns) {
    var magic = new MagicText("columns-to-rows", step.first());
    if (step.count() > 0) {
      int last = columns.indexOf(step.first()) + step.count() - 1;
      if (columns.isEmpty() || last >= columns.size()) {
        return null;
      }
      magic.values(List.of(columns.get(last)));
    }
    if (step.target() instanceof ColumnsToRows.Paired paired) {
      magic.option("--key", paired.key()).option("--value", paired.value());
    } else if (step.target() instanceof ColumnsToRows.Combined combined) {
      if (combined.separator() == null && step.keepBlanks()) {
        return null;
      }
      magic
          .option("--into", combined.name())
          .when(combined.separator() != null, "--prefix", combined.separator());
    }
    return magic.when(step.keepBlanks(), "--keep-blanks").when(step.fillDown(), "--fill-down");
  }

  private static @Nullable MagicText lookup(ProjectLookup step, List<String> columns) {
    return columns.isEmpty() || step.index() != step.keys().indexAfter(columns)
        ? null
        : withKeys(new MagicText("lookup", step.project()), step.keys())
            .option("--take", step.take())
            .when(!step.names().equals(step.take()), "--as", step.names().toArray());
  }

  private static @Nullable MagicText fuzzyLookup(FuzzyLookup step, List<String> columns) {
    MagicText magic = lookup(step.lookup(), columns);
    return magic == null
        ? null
        : magic.option("--fuzzy").when(step.score() != null, "--score", step.score());
  }

  private static MagicText join(ProjectJoin step) {
    return withKeys(new MagicText("join", step.project()), step.keys())
        .option("--how", Word.keyword(step.type()))
        .when(!step.take().isEmpty(), "--take", step.take().toArray())
        .when(step.maxRows() != null, "--max-rows", String.valueOf(step.maxRows()));
  }

  private static MagicText withKeys(MagicText magic, JoinKeys keys) {
    for (int i = 0; i < keys.mine().size(); i++) {
      magic.option("--on", keys.mine().get(i), keys.theirs().get(i));
    }
    return magic;
  }
}
