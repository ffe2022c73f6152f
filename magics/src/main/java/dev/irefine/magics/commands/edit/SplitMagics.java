package dev.irefine.magics.commands.edit;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.TextSplitter;
import dev.irefine.workflow.operation.cells.CellJoin;
import dev.irefine.workflow.operation.cells.CellSplit;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnSplit;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The magics that split and join cells, into rows or into columns. */
public final class SplitMagics {
  private static final Option SEPARATOR =
      Option.of("--separator TEXT", "split at this text. The default is a comma");
  private static final Option REGEX =
      Option.of(
          "--regex [PATTERN]",
          "split wherever this regular expression matches. With no PATTERN, the separator"
              + " is read as a regular expression");
  private static final Option LENGTHS =
      Option.of("--lengths N...", "split into pieces of these lengths, in characters");
  private static final Option KEY =
      Option.of(
          "--key COLUMN",
          "the column that marks where each record starts. The default is the first " + "column");
  private static final Option CELL_SEPARATOR =
      Option.of(
          "--separator TEXT",
          "the text to put between the values. The default is a comma and a space");
  private static final Option COLUMN_SEPARATOR =
      Option.of("--separator TEXT", "the text to put between the values. The default is a space");
  private static final Option KEEP = Option.of("--keep", "keep the original column");
  private static final Option MAX =
      Option.of("--max N", "make at most N columns. The last one holds the rest of the text");
  private static final Option GUESS_TYPES =
      Option.of("--guess-types", "turn a new column into numbers, where that loses nothing");
  private static final Option INTO =
      Option.of(
          "--into NAME",
          "the name of the new column. The default is the old names, with spaces between "
              + "them");
  private static final Option KEEP_BLANKS =
      Option.of("--keep-blanks", "write the separator even where a cell is blank");

  public static final List<Magic> CELLS =
      List.of(
          Magic.of(
                  "split-cells COLUMN",
                  "Splits cells that hold several values, and gives each value a row of its own. "
                      + "The rows that come from one row form a record.")
              .options(SEPARATOR, REGEX, LENGTHS, KEY, Steps.LABEL)
              .example("%split-cells locale --separator _")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new CellSplit(
                              arguments.operand(0), key(context, arguments), splitter(arguments)))),
          Magic.of(
                  "join-cells COLUMN",
                  "Joins the cells of each record into one cell, in the record's first row. Rows "
                      + "that are then empty are removed.")
              .options(CELL_SEPARATOR, KEY, Steps.LABEL)
              .example("%split-cells locale --separator _\n%join-cells locale --separator -")
              .does(
                  (context, arguments) ->
                      Steps.run(
                          context,
                          arguments,
                          new CellJoin(
                              arguments.operand(0),
                              key(context, arguments),
                              arguments.text(CELL_SEPARATOR).orElse(", ")))));

  public static final List<Magic> COLUMNS =
      List.of(
          Magic.of(
                  "split-column COLUMN",
                  "Splits a column into several numbered columns, one for each piece. If you "
                      + "limit it to some rows, the other cells go unsplit into the first new column.")
              .options(SEPARATOR, REGEX, LENGTHS, MAX, KEEP, GUESS_TYPES)
              .options(Steps.FILTERED)
              .example("%split-column email --separator @ --keep")
              .does(SplitMagics::splitColumn),
          Magic.of(
                  "join-columns COLUMN...",
                  "Joins the cells of several columns as text, in a new column after the last of "
                      + "them. Blank cells are left out.")
              .options(INTO, COLUMN_SEPARATOR, KEEP_BLANKS)
              .options(Steps.FILTERED)
              .example("%join-columns city country --into place --separator ', '")
              .does(SplitMagics::joinColumns));

  private SplitMagics() {}

  private static void splitColumn(MagicContext context, Arguments arguments) {
    String column = arguments.operand(0);
    if (arguments.has(MAX) && arguments.has(LENGTHS)) {
      throw arguments.misuse("--lengths already says how many columns to make. Leave --max out.");
    }
    Selection selection = RowOptions.selection(context, arguments, column);
    int limit = arguments.number(MAX, 1, NewColumns.MAX).orElse(0L).intValue();
    Steps.run(
        context,
        arguments,
        new ColumnSplit(
            selection,
            column,
            splitter(arguments),
            limit,
            arguments.has(GUESS_TYPES),
            !arguments.has(KEEP)));
  }

  /** Makes an ordinary column addition, so that OpenRefine can replay the step. */
  private static void joinColumns(MagicContext context, Arguments arguments) {
    List<String> columns = arguments.operandTexts();
    if (columns.size() < 2) {
      throw arguments.misuse("it needs two columns or more.");
    }
    String cells =
        columns.stream()
            .map(column -> "cells[" + GrelLiterals.string(column) + "].value")
            .collect(joining(", ", "[", "]"));
    String pieces =
        arguments.has(KEEP_BLANKS)
            ? "forEach(" + cells + ", v, coalesce(v, \"\"))"
            : "filter(" + cells + ", v, isNonBlank(v))";
    Expression expression =
        Expression.parse(
            pieces
                + ".join("
                + GrelLiterals.string(arguments.text(COLUMN_SEPARATOR).orElse(" "))
                + ")");
    int last = Collections.max(columns.stream().map(context.grid()::indexOf).toList());
    String base = columns.get(0);
    String name = arguments.text(INTO).orElse(String.join(" ", columns));
    Steps.run(
        context,
        arguments,
        new ColumnAddition(
            RowOptions.selection(context, arguments, base),
            base,
            name,
            last + 1,
            expression,
            OnError.STORE));
  }

  private static String key(MagicContext context, Arguments arguments) {
    return arguments
        .text(KEY)
        .or(() -> context.grid().names().stream().findFirst())
        .orElse(arguments.operand(0));
  }

  private static TextSplitter splitter(Arguments arguments) {
    List<String> texts =
        Stream.of(SEPARATOR, REGEX).flatMap(option -> arguments.texts(option).stream()).toList();
    if (texts.size() > 1
        || (arguments.has(LENGTHS) && (arguments.has(SEPARATOR) || arguments.has(REGEX)))) {
      throw arguments.misuse(
          "it was given more than one way to split. Give one separator, one pattern or "
              + "the lengths.");
    } else if (arguments.has(LENGTHS)) {
      return new TextSplitter.Lengths(
          arguments.texts(LENGTHS).stream()
              .map(
                  length ->
                      (int) arguments.number("--lengths", length, 0, ValueLimits.MAX_CHARACTERS))
              .toList());
    } else if (!arguments.has(REGEX)) {
      return new TextSplitter.Separator(arguments.text(SEPARATOR).orElse(","));
    } else if (texts.isEmpty()) {
      throw arguments.misuse("--regex needs a pattern, after it or after --separator.");
    }
    return new TextSplitter.Matching(texts.get(0));
  }
}
