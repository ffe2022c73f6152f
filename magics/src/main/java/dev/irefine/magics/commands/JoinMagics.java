package dev.irefine.magics.commands;

import dev.irefine.magics.commands.common.JoinOptions;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.projects.FuzzyLookup;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.operation.projects.JoinType;
import dev.irefine.workflow.operation.projects.ProjectJoin;
import dev.irefine.workflow.operation.projects.ProjectLookup;
import java.util.List;

/** {@code %lookup} and {@code %join}, which match rows with those of another project. */
final class JoinMagics {
  private static final Option ON =
      Option.of(
              "--on COLUMN [THEIR_COLUMN]",
              "a column to match rows by. Add the other project's column if it has a "
                  + "different name")
          .repeated();
  private static final Option TAKE =
      Option.of("--take THEIR_COLUMN...", "the columns of the other project to add to this one");
  private static final Option AS =
      Option.of("--as NAME...", "new names for the added columns, one for each");
  private static final Option FUZZY =
      Option.of(
          "--fuzzy",
          "match the first `--on` column to the name that is most like it, and leave the row blank "
              + "if unsure. Any other `--on` columns must agree where both are filled");
  private static final Option SCORE =
      Option.of(
          "--score [NAME]",
          "with `--fuzzy`: add a column that says how alike the names are, up to 100. Its default name is `score`");
  private static final Option HOW =
      Option.of(
          "--how inner|left|full|anti",
          "which rows to keep: those that match, all of this project (the default), all of both "
              + "projects, or those of this project that match none");
  private static final Option MAX_ROWS =
      Option.of(
          "--max-rows N",
          "allow rows to be repeated, without a warning, until the table has N rows. The usual "
              + "limit is ten times the rows of both tables together, and at least a million");

  static final Magic LOOKUP =
      Magic.of(
              "lookup PROJECT",
              "Adds columns from another project, like VLOOKUP in a spreadsheet. Each row "
                  + "takes its values from the first matching row there. It reports the values that"
                  + " match no row, or several.")
          .options(ON, TAKE, AS, FUZZY, SCORE, Steps.LABEL)
          .example(
              "%load orders.csv --as original\n%use orders\n%lookup original --on id --take city --as 'city as typed'")
          .does(JoinMagics::lookup);

  static final Magic JOIN =
      Magic.of(
              "join PROJECT",
              "Joins the table with another project, as a database does. It adds that project's "
                  + "columns, and repeats a row that has several matches. It reports the rows that "
                  + "are unmatched or repeated.")
          .options(ON, HOW, TAKE, MAX_ROWS, Steps.LABEL)
          .example(
              "%load orders.csv --as original\n%use orders\n%join original --on id --how inner")
          .does(JoinMagics::join);

  private JoinMagics() {}

  private static void lookup(MagicContext context, Arguments arguments) {
    String project = Projects.named(context, arguments.operand(0)).name();
    JoinKeys keys = JoinOptions.keys(arguments, ON);
    arguments.required(TAKE);
    List<String> take = arguments.texts(TAKE);
    List<String> names = arguments.has(AS) ? arguments.texts(AS) : take;
    if (names.size() != take.size()) {
      throw arguments.misuse("--as needs one name for each column of --take.");
    }
    int index = keys.indexAfter(context.grid().names());
    if (arguments.has(SCORE) && !arguments.has(FUZZY)) {
      throw arguments.misuse("--score goes with --fuzzy.");
    }
    var lookup = new ProjectLookup(project, keys, take, names, index);
    String score = arguments.has(SCORE) ? arguments.text(SCORE).orElse("score") : null;
    Steps.run(context, arguments, arguments.has(FUZZY) ? new FuzzyLookup(lookup, score) : lookup);
  }

  private static void join(MagicContext context, Arguments arguments) {
    String project = Projects.named(context, arguments.operand(0)).name();
    JoinType type = arguments.choice(HOW, JoinType.class).orElse(JoinType.LEFT);
    if (type == JoinType.ANTI && arguments.has(TAKE)) {
      throw arguments.misuse("an anti join adds no columns. Leave out --take.");
    }
    List<String> take = arguments.texts(TAKE).stream().distinct().toList();
    Long maxRows = arguments.number(MAX_ROWS, 1, Long.MAX_VALUE).orElse(null);
    Steps.run(
        context,
        arguments,
        new ProjectJoin(project, JoinOptions.keys(arguments, ON), type, take, maxRows));
  }
}
