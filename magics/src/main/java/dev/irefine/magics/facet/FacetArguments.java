package dev.irefine.magics.facet;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * The arguments of one {@code %facet} call, with the helpers that a {@link FacetView} parses them
 * by.
 */
public record FacetArguments(MagicContext context, Arguments arguments) {
  private static final List<String> TYPES =
      FacetViews.all().stream().flatMap(view -> view.types().stream()).toList();
  private static final Option TYPE =
      Option.of(
          "--type " + String.join("|", TYPES),
          "the kind of facet. The default is `text`, or the kind that suits `--range` or "
              + "`--query`. `scatter` needs two columns. `star` and `flag` need none");
  private static final List<Option> SELECTING =
      FacetViews.all().stream().flatMap(view -> view.options().stream()).distinct().toList();
  private static final Option INVERT =
      Option.of("--invert", "select the rows that do not match instead");

  public static final List<Option> OPTIONS =
      Stream.of(List.of(TYPE), SELECTING, List.of(INVERT)).flatMap(List::stream).toList();

  /** The facet that the arguments describe. */
  public Facet facet() {
    String type = arguments.text(TYPE).orElseGet(this::impliedType);
    FacetView<?> view =
        FacetViews.all().stream()
            .filter(each -> each.types().contains(type))
            .findFirst()
            .orElseThrow(
                () ->
                    arguments.misuse(
                        "--type takes one of "
                            + String.join(", ", TYPES)
                            + ", not \""
                            + type
                            + "\"."));
    requireColumns(view.columns(type));
    requireOnly(view.options());
    return view.read(type, this);
  }

  public boolean inverted() {
    return arguments.has(INVERT);
  }

  /**
   * The user's expression, or {@code value} if there is none, on the column that an operand names.
   */
  public ColumnExpression expression(int operand) {
    return expression(operand, "%s");
  }

  /**
   * Like {@link #expression(int)}, with the expression in place of {@code %s} in a GREL template.
   */
  public ColumnExpression expression(int operand, String template) {
    String column = arguments.operands().isEmpty() ? "" : arguments.operand(operand);
    Expression own =
        arguments.body() == null
            ? Expression.parse("value")
            : Expressions.read(context, arguments.body());
    if (!template.equals("%s")) {
      requireGrel(own);
    }
    String inner = own.isValue() ? "value" : "(" + own.code() + ")";
    var input =
        new ColumnExpression(
            column, template.equals("%s") ? own : Expression.parse(template.replace("%s", inner)));
    if (column.isEmpty() && own.dependencies().reads(Dependencies.Aspect.OWN_CELL)) {
      throw arguments.misuse("it needs a column for value to read.");
    }
    input.columns().forEach(context.grid()::indexOf);
    input.onGrid(context.grid(), context.workspace().evaluationContext()).requireDateOrder();
    return input;
  }

  void requireGrel(Expression expression) {
    if (expression.dependencies().reads(Dependencies.Aspect.PYTHON)) {
      throw arguments.misuse(
          "this type of facet wraps the expression in GREL. Have the Python return what to count, and use --type text or number.");
    }
  }

  /** The name of a facet on this expression: its column, or else the expression itself. */
  public static String name(ColumnExpression input) {
    return input.column().isEmpty()
        ? input.expression().code().replace("row.starred", "star").replace("row.flagged", "flag")
        : input.column();
  }

  private String impliedType() {
    return FacetViews.all().stream()
        .flatMap(view -> view.impliedType(arguments).stream())
        .findFirst()
        .orElse("text");
  }

  private void requireColumns(int columns) {
    if (arguments.operands().size() != columns
        && (columns != 1 || !arguments.operands().isEmpty() || arguments.body() == null)) {
      throw arguments.misuse(
          "this type of facet takes "
              + Words.count(columns, "column")
              + ". A name with spaces goes in quotes.");
    }
  }

  private void requireOnly(List<Option> fitting) {
    for (Option option : SELECTING) {
      if (arguments.has(option) && !fitting.contains(option)) {
        String usual = fitting.isEmpty() ? "" : ", which selects by " + fitting.get(0).name();
        throw arguments.misuse(
            option.name() + " does not go with this type of facet" + usual + ".");
      }
    }
  }
}
