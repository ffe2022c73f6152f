package dev.irefine.magics.commands.duplicates;

import dev.irefine.analysis.duplicates.MatchModel;
import dev.irefine.analysis.duplicates.Training;
import dev.irefine.analysis.duplicates.Verdicts;
import dev.irefine.engine.state.GridState;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.duplicates.DuplicateSearch;
import java.util.List;

/** The magics that find duplicates, and take the user's verdicts. */
public final class DuplicateMagics {

  private static final Option AS =
      Option.of("--as NAME", "the name of the new column. It is required");
  private static final Option SAME =
      Option.of("--same NAME NAME", "put these two rows in one group").repeated();
  private static final Option DIFFERENT =
      Option.of("--different NAME NAME", "keep these two rows in different groups").repeated();
  private static final Option BY =
      Option.of(
          "--by COLUMN...",
          "the columns whose values name a row, with `|` between them. The default is those of your earlier verdicts, or else those that `%show-duplicates` shows");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "find-duplicates [COLUMN...]",
                  "Finds rows that are the same person or thing, despite typing errors and blanks. It adds a column in which such rows share a number. It compares the columns that you name, or all columns, and learns from the table how much each one counts.")
              .options(AS, Steps.LABEL)
              .example("%find-duplicates email city country --as person")
              .does(DuplicateMagics::find),
          ShowDuplicatesMagic.MAGIC,
          Magic.of(
                  "judge-duplicates COLUMN",
                  "Corrects the groups in a column that `%find-duplicates` made. You name rows by their values, so your verdicts still hold after a sort. Earlier verdicts are kept.")
              .options(SAME, DIFFERENT, BY, Steps.LABEL)
              .example("%find-duplicates --as person\n%judge-duplicates person --by id --same 1 2")
              .does(DuplicateMagics::judge),
          MergeMagic.MAGIC);

  private DuplicateMagics() {}

  private static void find(MagicContext context, Arguments arguments) {
    String name = arguments.required(AS);
    GridState grid = context.grid();
    if (grid.has(name)) {
      throw arguments.misuse(
          "there is already a column \"" + name + "\". Give another name with --as.");
    }
    List<String> groupIds =
        PastSearch.all(context.project().history()).stream()
            .map(past -> past.search().name())
            .toList();
    List<String> columns =
        arguments.operands().isEmpty()
            ? grid.names().stream().filter(column -> !groupIds.contains(column)).toList()
            : grid.projecting(arguments.operandTexts()).names();
    MatchModel model = Training.learn(grid, columns);
    Steps.runIgnoringSelection(
        context, arguments, new DuplicateSearch(name, grid.columns().size(), model, Verdicts.NONE));
  }

  private static void judge(MagicContext context, Arguments arguments) {
    DuplicateSearch search = PastSearch.named(context, arguments);
    List<Verdicts.Verdict> given =
        arguments.given().stream()
            .filter(one -> one.option().equals(SAME) || one.option().equals(DIFFERENT))
            .map(
                one ->
                    new Verdicts.Verdict(
                        one.values().get(0).text(),
                        one.values().get(1).text(),
                        one.option().equals(SAME)))
            .toList();
    if (given.isEmpty()) {
      throw arguments.misuse("it needs --same or --different.");
    }
    Verdicts earlier = PastSearch.verdicts(search, context.grid());
    List<String> by = arguments.has(BY) ? arguments.texts(BY) : earlier.by();
    if (!earlier.all().isEmpty() && !by.equals(earlier.by())) {
      throw arguments.misuse(
          "the earlier verdicts name rows by "
              + Words.list(earlier.by())
              + ". Name these in the same way.");
    }
    Verdicts verdicts = new Verdicts(by, earlier.all()).and(given);
    Steps.runIgnoringSelection(
        context,
        arguments,
        new DuplicateSearch(search.name(), DuplicateSearch.IN_PLACE, search.model(), verdicts));
  }
}
