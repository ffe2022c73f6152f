package dev.irefine.magics.commands.check;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.check.CellConstraint;
import dev.irefine.workflow.operation.check.KeyReference;
import dev.irefine.workflow.operation.check.RowChecks;
import dev.irefine.workflow.operation.check.Tolerance;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** The options that {@code %assert} and {@code %reject-unless} share. */
final class CheckOptions {
  static final Option REQUIRED = Option.of("--required", "check that no cell of COLUMN is blank");
  static final Option TYPE =
      Option.of(
          "--type text|integer|number|date|timestamp|boolean",
          "the type of COLUMN's cells. A `date` has no time of day, and a `timestamp` may have one");
  static final Option VALUES =
      Option.of("--values VALUE...", "check that COLUMN holds only these values");
  static final Option RANGE =
      Option.of(
          "--range A..B",
          "check that COLUMN holds numbers or dates from A to B. You can leave out either end");
  static final Option UNIQUE =
      Option.of(
          "--unique [COLUMN...]",
          "check that no two rows have the same values in these columns. The default is the"
              + " columns named before the options");
  static final Option IN =
      Option.of(
          "--in PROJECT [THEIR_COLUMN...]",
          "check that each value of COLUMN is in another project. Add that project's column if it"
              + " has a different name. Several columns make one key");
  static final Option TOLERATE =
      Option.of(
          "--tolerate SHARE",
          "stop only if more rows fail than this: a percentage such as `2%`, or a number of rows");

  static final List<Option> ALL =
      List.of(
          REQUIRED,
          TYPE,
          VALUES,
          RANGE,
          UNIQUE,
          IN,
          TOLERATE,
          RowOptions.SELECTED,
          RowOptions.WHERE,
          RowOptions.MODE);

  private CheckOptions() {}

  static RowChecks checks(MagicContext context, Arguments arguments) {
    List<String> columns = arguments.operandTexts();
    String code = arguments.body();
    boolean uniqueOperands = arguments.has(UNIQUE) && arguments.texts(UNIQUE).isEmpty();
    var checks =
        new RowChecks(
            columns,
            constraints(arguments),
            uniqueOperands ? columns : arguments.texts(UNIQUE),
            arguments.has(IN) ? reference(arguments) : null,
            code == null ? null : Expressions.read(context, code));
    boolean needsColumn = uniqueOperands || arguments.has(IN) || !checks.constraints().isEmpty();
    Expression condition = checks.condition();
    String magic = "%" + arguments.signature().name();
    if (columns.isEmpty() && needsColumn) {
      throw arguments.misuse(
          "it has no column to check. Write " + magic + " COLUMN, then the options.");
    } else if (!columns.isEmpty() && !needsColumn && condition == null) {
      throw arguments.misuse(
          "you named a column but gave no expression or option for it. Add one, as in %s id --required."
              .formatted(magic));
    } else if (columns.isEmpty()
        && condition != null
        && condition.dependencies().reads(Dependencies.Aspect.OWN_CELL)) {
      throw arguments.misuse("it has no column for value to read. Write " + magic + " COLUMN = …");
    }
    return checks;
  }

  static Optional<Tolerance> tolerance(Arguments arguments) {
    return arguments
        .text(TOLERATE)
        .map(
            text ->
                Tolerance.parse(text)
                    .orElseThrow(
                        () ->
                            arguments.misuse(
                                "--tolerate takes a percentage below 100, such as 0.5%, or a number of rows, not \""
                                    + text
                                    + "\".")));
  }

  private static List<CellConstraint> constraints(Arguments arguments) {
    var constraints = new ArrayList<CellConstraint>();
    if (arguments.has(REQUIRED)) {
      constraints.add(new CellConstraint.Required());
    }
    arguments
        .choice(TYPE, DeclaredType.class)
        .ifPresent(type -> constraints.add(new CellConstraint.OfType(type)));
    if (arguments.has(VALUES)) {
      constraints.add(new CellConstraint.OneOf(new LinkedHashSet<>(arguments.texts(VALUES))));
    }
    arguments.text(RANGE).ifPresent(text -> constraints.add(range(arguments, text)));
    return constraints;
  }

  private static CellConstraint range(Arguments arguments, String text) {
    Scale scale = text.matches(".*\\d{4}-\\d\\d.*") ? Scale.DATES : Scale.NUMBERS;
    Range range = Range.parse(arguments, text, scale);
    if (Double.isInfinite(range.from()) && Double.isInfinite(range.to())) {
      throw arguments.misuse("--range needs a bound, as in --range 0..");
    }
    var rule = new CellConstraint.InRange(scale, range.from(), range.to());
    boolean endsWithDay = scale == Scale.DATES && !text.substring(text.indexOf("..")).contains("T");
    return endsWithDay ? rule.throughLastDay() : rule;
  }

  private static KeyReference reference(Arguments arguments) {
    List<String> words = arguments.texts(IN);
    List<String> mine = arguments.operandTexts();
    List<String> theirs = words.size() == 1 ? mine : words.subList(1, words.size());
    if (theirs.size() != mine.size() && !mine.isEmpty()) {
      throw arguments.misuse("--in needs one of the other project's columns for each of these.");
    }
    return new KeyReference(words.get(0), theirs);
  }
}
