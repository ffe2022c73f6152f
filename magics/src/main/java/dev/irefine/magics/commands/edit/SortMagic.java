package dev.irefine.magics.commands.edit;

import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.rows.RowReorder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code %sort}, whose options apply to the columns named last before them. */
final class SortMagic {
  private static final Option THEN =
      Option.of(
              "--then COLUMN...",
              "sort rows that tie by these columns. Options after `--then` apply to these "
                  + "columns")
          .repeated();
  private static final Option TYPE =
      Option.of(
              "--type text|number|date|boolean",
              "what to sort the cells as. The default is the type that most cells have, or "
                  + "`number` if all of them read as numbers")
          .repeated();
  private static final Option REVERSE =
      Option.of(
              "--reverse",
              "put the largest values first. This does not change where blanks and errors go")
          .repeated();
  private static final Option CASE_SENSITIVE =
      Option.of("--case-sensitive", "put `apple` before `Apple`. By default they count as equal")
          .repeated();
  private static final Option ORDER =
      Option.of(
              "--order values|errors|blanks...",
              "which kinds of cell come first. The default order is values, errors, blanks")
          .repeated();

  static final Magic MAGIC =
      Magic.of(
              "sort COLUMN...",
              "Sorts the rows, or whole records in records mode. This is a step: it changes "
                  + "the table, not just the view. Rows that tie keep their order.")
          .options(TYPE, REVERSE, CASE_SENSITIVE, ORDER, THEN, RowOptions.MODE, Steps.LABEL)
          .example("%sort city --then amount --type number --reverse")
          .does(SortMagic::sort);

  private SortMagic() {}

  private static void sort(MagicContext context, Arguments arguments) {
    var groups = new ArrayList<Arguments>();
    groups.add(new Arguments(arguments.signature(), arguments.operands(), new ArrayList<>(), null));
    for (Arguments.Given given : arguments.given()) {
      Arguments group = groups.get(groups.size() - 1);
      if (given.option().equals(THEN)) {
        groups.add(new Arguments(arguments.signature(), given.values(), new ArrayList<>(), null));
      } else if (group.has(given.option())) {
        throw arguments.misuse(
            given.option().name()
                + " is given twice for the same columns. Name the next ones after --then.");
      } else {
        group.given().add(given);
      }
    }
    List<Criterion> criteria =
        groups.stream()
            .flatMap(
                group ->
                    group.operandTexts().stream()
                        .map(column -> criterion(context.grid(), column, group)))
            .toList();
    Steps.run(
        context,
        arguments,
        new RowReorder(
            arguments.choice(RowOptions.MODE, Mode.class).orElse(context.project().mode()),
            criteria,
            RowOptions.breakRecords(context, arguments)));
  }

  private static Criterion criterion(GridState grid, String column, Arguments group) {
    List<Place> order =
        Stream.concat(
                group.texts(ORDER).stream().map(word -> group.choice("--order", word, Place.class)),
                Stream.of(Place.values()))
            .distinct()
            .toList();
    int values = order.indexOf(Place.VALUES);
    return new Criterion(
        column,
        new Ordering(
            group.choice(TYPE, SortType.class).orElseGet(() -> SortTypeGuesser.guess(grid, column)),
            group.has(REVERSE),
            group.has(CASE_SENSITIVE),
            order.indexOf(Place.BLANKS) - values,
            order.indexOf(Place.ERRORS) - values));
  }

  private enum Place {
    VALUES,
    ERRORS,
    BLANKS
  }
}
