package dev.irefine.magics.commands.check;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The checks of a table's size and of its list of columns. Each gives its faults as sentences. */
final class ShapeChecks {
  static final Option ROWS =
      Option.of(
          "--rows A..B",
          "check the number of rows: `100` means exactly 100, `1..` at least one, and "
              + "`10..20` from 10 to 20");
  static final Option COLUMNS =
      Option.of(
          "--columns COLUMN...", "check that the table has just these columns, in this order");
  static final Option ANY_ORDER =
      Option.of("--any-order", "with `--columns`: let the columns come in any order");

  private ShapeChecks() {}

  static Optional<String> rows(Arguments arguments, RowSet rows) {
    if (!arguments.has(ROWS)) {
      return Optional.empty();
    }
    String text = arguments.required(ROWS);
    Range range =
        Range.parse(arguments, text.contains("..") ? text : text + ".." + text, Scale.NUMBERS);
    if (range.from() <= 0 && Double.isInfinite(range.to())) {
      throw arguments.misuse("every table has " + text + " rows. Give a bound, as in --rows 1..");
    }
    return Optional.of(rows.count())
        .filter(count -> count < range.from() || count > range.to())
        .map(
            count ->
                "it expects %s rows, and finds %s. Check the input, and the steps that add or remove rows."
                    .formatted(text, Words.number(count)));
  }

  static Optional<String> columns(Arguments arguments, List<String> found) {
    List<String> expected = arguments.texts(COLUMNS);
    if (arguments.words(COLUMNS).stream().anyMatch(Word::isWildcard)) {
      throw arguments.misuse("every table has the columns *. Name them, as %checks does.");
    } else if (Set.copyOf(expected).size() < expected.size()) {
      throw arguments.misuse("--columns names a column twice. Name each once.");
    } else if (arguments.has(ANY_ORDER) && expected.isEmpty()) {
      throw arguments.misuse("--any-order goes with --columns.");
    } else if (expected.isEmpty() || expected.equals(found)) {
      return Optional.empty();
    }
    List<String> missing = expected.stream().filter(name -> !found.contains(name)).toList();
    List<String> extra = found.stream().filter(name -> !expected.contains(name)).toList();
    if (missing.isEmpty() && extra.isEmpty()) {
      return Optional.of(
              "the columns come in the order %s. Use %%reorder-columns, or add --any-order."
                  .formatted(quoted(found)))
          .filter(fault -> !arguments.has(ANY_ORDER));
    } else if (extra.isEmpty()) {
      return Optional.of("the table lacks " + quoted(missing) + ". Check the input.");
    } else if (missing.isEmpty()) {
      return Optional.of(
          "the table also has %s. Use %%remove-columns, or add to the list."
              .formatted(quoted(extra)));
    }
    return Optional.of(
        "the table lacks %s, and has %s instead. If a column has a new name, %%rename it."
            .formatted(quoted(missing), quoted(extra)));
  }

  private static String quoted(List<String> columns) {
    return Words.list(columns.stream().map(Operation::quote).toList());
  }
}
