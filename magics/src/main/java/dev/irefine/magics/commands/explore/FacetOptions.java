package dev.irefine.magics.commands.explore;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.RangeFacet;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.facet.Scale.Kind;
import dev.irefine.analysis.facet.ScatterFacet;
import dev.irefine.analysis.facet.SearchFacet;
import dev.irefine.analysis.facet.SpecialChoice;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.commands.common.TypedLabels;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the facet that the arguments of {@code %facet} describe. */
final class FacetOptions {
  private static final Option TYPE =
      Option.of(
          "--type text|number|date|search|scatter|word|duplicates|length|blank|star|flag",
          "what to count; `scatter` takes two columns, and `star` and `flag` none");
  private static final Option SELECT =
      Option.of("--select VALUE...", "select the choices with these labels");
  private static final Option RANGE =
      Option.of(
          "--range A..B [C..D]",
          "select from A up to but not including B; either may be left out. A scatter facet takes one range for each column");
  private static final Option QUERY =
      Option.of("--query TEXT", "select the cells that contain this");
  private static final Option REGEX = Option.of("--regex", "the query is a regular expression");
  private static final Option CASE_SENSITIVE =
      Option.of("--case-sensitive", "the query's case matters");
  private static final Option BLANK = Option.of("--blank", "select blank cells");
  private static final Option ERROR = Option.of("--error", "select errors");
  private static final Option OTHER =
      Option.of("--other", "select the values that are not numbers, or not dates");
  private static final Option INVERT = Option.of("--invert", "select the other rows");

  static final List<Option> ALL =
      List.of(TYPE, SELECT, RANGE, QUERY, REGEX, CASE_SENSITIVE, BLANK, ERROR, OTHER, INVERT);

  private final MagicContext context;
  private final Arguments arguments;

  private FacetOptions(MagicContext context, Arguments arguments) {
    this.context = context;
    this.arguments = arguments;
  }

  static Facet read(MagicContext context, Arguments arguments) {
    return new FacetOptions(context, arguments).facet();
  }

  private Facet facet() {
    Type type = arguments.choice(TYPE, Type.class).orElseGet(this::impliedType);
    int columns = type == Type.SCATTER ? 2 : type == Type.STAR || type == Type.FLAG ? 0 : 1;
    if (arguments.operands().size() != columns
        && (columns != 1 || !arguments.operands().isEmpty() || arguments.body() == null)) {
      throw arguments.misuse(
          "this type of facet takes "
              + Words.count(columns, "column")
              + ". A name with spaces goes in quotes.");
    }
    return switch (type) {
      case TEXT -> text(reading(0, "%s"));
      case WORD -> text(reading(0, "%s.split(' ')"));
      case DUPLICATES -> text(duplicates());
      case BLANK -> text(reading(0, "isBlank(%s)"));
      case STAR -> text(new ColumnExpression("", Expression.parse("row.starred")));
      case FLAG -> text(new ColumnExpression("", Expression.parse("row.flagged")));
      case NUMBER -> range(reading(0, "%s"), Scale.NUMBERS);
      case LENGTH -> range(reading(0, "%s.length()"), Scale.NUMBERS);
      case DATE -> range(reading(0, "%s"), Scale.DATES);
      case SEARCH -> search(reading(0, "%s"));
      case SCATTER -> scatter(reading(0, "%s"), reading(1, "%s"));
    };
  }

  private Type impliedType() {
    if (arguments.has(QUERY)) {
      return Type.SEARCH;
    }
    return arguments
        .text(RANGE)
        .map(range -> range.matches(".*\\d{4}-\\d\\d-\\d\\d.*") ? Type.DATE : Type.NUMBER)
        .orElse(Type.TEXT);
  }

  /** The user's expression, or else the cell, put into a template. */
  private ColumnExpression reading(int operand, String template) {
    String column = arguments.operands().isEmpty() ? "" : arguments.operand(operand);
    Expression own =
        arguments.body() == null
            ? Expression.parse("value")
            : Expressions.read(context, arguments.body());
    if (!template.equals("%s")) {
      requireGrel(own);
    }
    String inner = own.isValue() ? "value" : "(" + own.code() + ")";
    var reading =
        new ColumnExpression(
            column, template.equals("%s") ? own : Expression.parse(template.replace("%s", inner)));
    if (column.isEmpty() && own.dependencies().reads(Dependencies.Aspect.OWN_CELL)) {
      throw arguments.misuse("it needs a column for value to read.");
    }
    reading.columns().forEach(context.grid()::indexOf);
    reading.onGrid(context.grid(), context.workspace().evaluationContext()).requireDateOrder();
    return reading;
  }

  private void requireGrel(Expression expression) {
    if (expression.dependencies().reads(Dependencies.Aspect.PYTHON)) {
      throw arguments.misuse(
          "this type of facet wraps the expression in GREL. Have the Python return what to count, and use --type text or number.");
    }
  }

  private ColumnExpression duplicates() {
    ColumnExpression counted = reading(0, "%s");
    requireGrel(counted.expression());
    String code = counted.expression().code();
    return new ColumnExpression(
        counted.column(),
        Expression.parse(
            "facetCount("
                + code
                + ", "
                + GrelLiterals.string(code)
                + ", "
                + GrelLiterals.string(counted.column())
                + ") > 1"));
  }

  private Facet text(ColumnExpression reading) {
    allowOnly(SELECT, BLANK, ERROR);
    var selected = EnumSet.noneOf(SpecialChoice.class);
    if (arguments.has(BLANK) || arguments.texts(SELECT).contains("")) {
      selected.add(SpecialChoice.BLANK);
    }
    if (arguments.has(ERROR)) {
      selected.add(SpecialChoice.ERROR);
    }
    List<Object> chosen = TypedLabels.values(context, reading, arguments.words(SELECT));
    return new TextFacet(name(reading), reading, chosen, selected, Set.of(), arguments.has(INVERT));
  }

  private Facet range(ColumnExpression reading, Scale scale) {
    allowOnly(RANGE, BLANK, ERROR, OTHER);
    if (arguments.texts(RANGE).size() > 1) {
      throw arguments.misuse("only a scatter facet takes two ranges.");
    }
    var kinds = EnumSet.noneOf(Kind.class);
    Map.of(RANGE, Kind.ON_SCALE, OTHER, Kind.OFF_SCALE, BLANK, Kind.BLANK, ERROR, Kind.ERROR)
        .forEach(
            (option, kind) -> {
              if (arguments.has(option)) {
                kinds.add(kind);
              }
            });
    Range range = Range.parse(arguments, arguments.text(RANGE).orElse(".."), scale);
    // A facet of dates takes in its upper bound, so it ends a millisecond earlier.
    double to = scale == Scale.DATES ? range.to() - 1 : range.to();
    return new RangeFacet(
        name(reading),
        reading,
        scale,
        range.from(),
        to,
        kinds.isEmpty() ? EnumSet.allOf(Kind.class) : kinds,
        arguments.has(INVERT));
  }

  private Facet search(ColumnExpression reading) {
    allowOnly(QUERY, REGEX, CASE_SENSITIVE);
    var query =
        new SearchFacet.Query(
            arguments.text(QUERY).orElse(""), arguments.has(REGEX), arguments.has(CASE_SENSITIVE));
    return new SearchFacet(name(reading), reading, query, arguments.has(INVERT));
  }

  private Facet scatter(ColumnExpression x, ColumnExpression y) {
    allowOnly(RANGE);
    List<String> ranges = arguments.texts(RANGE);
    if (ranges.isEmpty()) {
      return new ScatterFacet(x.column(), x, y, ScatterFacet.Area.WHOLE, arguments.has(INVERT));
    }
    Range across = closed(ranges.get(0));
    Range up = closed(ranges.size() < 2 ? ".." : ranges.get(1));
    var area = new ScatterFacet.Area(across.from(), across.to(), up.from(), up.to(), true);
    return new ScatterFacet(x.column(), x, y, area, arguments.has(INVERT));
  }

  /** The same numbers, between finite bounds that are both inside. */
  private Range closed(String text) {
    Range range = Range.parse(arguments, text, Scale.NUMBERS);
    return new Range(Math.max(-Double.MAX_VALUE, range.from()), Math.nextDown(range.to()));
  }

  private static String name(ColumnExpression reading) {
    return reading.column().isEmpty()
        ? reading.expression().code().replace("row.starred", "star").replace("row.flagged", "flag")
        : reading.column();
  }

  private void allowOnly(Option... fitting) {
    for (Option option : ALL) {
      if (arguments.has(option)
          && !option.equals(TYPE)
          && !option.equals(INVERT)
          && !List.of(fitting).contains(option)) {
        throw arguments.misuse(
            option.name()
                + " does not go with this type of facet, which selects by "
                + fitting[0].name()
                + ".");
      }
    }
  }

  private enum Type {
    TEXT,
    NUMBER,
    DATE,
    SEARCH,
    SCATTER,
    WORD,
    DUPLICATES,
    LENGTH,
    BLANK,
    STAR,
    FLAG
  }
}
