package dev.irefine.magics.commands.edit;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.convert.Choice;
import dev.irefine.analysis.convert.Inference;
import dev.irefine.analysis.convert.Reading;
import dev.irefine.analysis.convert.ReadingInference;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.Listing;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.TypeConversion;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;

/** {@code %convert}. */
public final class ConvertMagic {
  public static final Magic MAGIC =
      Magic.of(
              "convert COLUMN...",
              "Turns text into numbers, dates or booleans. It finds one way to read the whole"
                  + " column, and asks you if there are several. Cells that do not fit stay as they"
                  + " are, and are listed. With `*`, it converts each column that mostly fits.")
          .options(ReadingOptions.ALL)
          .options(Steps.FILTERED)
          .example("%convert amount --to number")
          .does(ConvertMagic::convert);

  private ConvertMagic() {}

  private static void convert(MagicContext context, Arguments arguments) {
    Reading given = ReadingOptions.read(arguments);
    GridState grid = context.grid();
    var steps = new ArrayList<Operation>();
    var notes = new LinkedHashSet<String>();
    var skipped = new ArrayList<String>();
    for (Word operand : arguments.operands()) {
      String column = operand.text();
      Selection selection = RowOptions.selection(context, arguments, column);
      RowSet rows = selection.rows(grid, context.workspace().evaluationContext());
      Inference inference = ReadingInference.infer(rows, grid.cells(column), given);
      if (operand.isWildcard() && !mostlyFits(inference, rows, grid.cells(column))) {
        skipped.add(column);
        continue;
      }
      Inference.Decided decided = decide(column, inference, given);
      String prefix = arguments.operands().size() > 1 ? "In " + column + ": " : "";
      decided.notes().forEach(note -> notes.add(prefix + note));
      steps.add(new TypeConversion(selection, column, decided.reading()));
    }
    if (steps.isEmpty()) {
      throw new Refusal(
          "convert every column",
          "no column is mostly %ss. Name the columns to convert.".formatted(given.type().word()));
    } else if (!skipped.isEmpty()) {
      notes.add("Skipped " + Words.list(skipped) + ". Name a column to convert it even so.");
    }
    notes.forEach(context.output()::note);
    Steps.run(context, arguments, steps);
  }

  private static boolean mostlyFits(Inference inference, RowSet rows, ColumnVersion cells) {
    return inference.fitting() > 0
        && !(inference instanceof Inference.Codes)
        && 2 * inference.fitting() > ColumnSummary.of(rows, cells).rowsWithData();
  }

  private static Inference.Decided decide(String column, Inference inference, Reading given) {
    if (inference instanceof Inference.Ambiguous question) {
      throw new Refusal(
          "convert " + Operation.quote(column),
          question.reason()
              + " Add one of these options:\n"
              + new Listing(
                      List.of("", ""),
                      question.choices().stream()
                          .map(choice -> List.of("  " + written(choice), choice.example()))
                          .toList())
                  .text());
    }
    return inference.decided().orElse(new Inference.Decided(given, 0, List.of()));
  }

  private static String written(Choice choice) {
    return Stream.concat(
            choice.options().stream().limit(1), choice.options().stream().skip(1).map(Word::quote))
        .collect(joining(" "));
  }
}
