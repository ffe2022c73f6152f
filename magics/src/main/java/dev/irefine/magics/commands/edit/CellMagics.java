package dev.irefine.magics.commands.edit;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.LabelLookup;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.CellEdit;
import dev.irefine.workflow.operation.cells.DownwardEdit;
import dev.irefine.workflow.operation.cells.DownwardScan;
import dev.irefine.workflow.operation.cells.MassEdit;
import dev.irefine.workflow.operation.cells.TextTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The magics that rewrite cells. */
public final class CellMagics {
  static final Option ON_ERROR =
      Option.of(
          "--on-error keep|blank|store",
          "what to do where the expression fails: keep the original value, leave the cell"
              + " blank, or store the error in it");

  private static final Option REPEAT =
      Option.of(
          "--repeat N",
          "apply the expression again to its own result until nothing changes, at most N "
              + "more times");
  private static final Option FROM =
      Option.of("--from VALUE...", "the values to replace. Write `\"\"` for blank cells")
          .repeated();
  private static final Option FROM_ERROR =
      Option.of("--from-error", "replace the cells that hold errors").repeated();
  private static final Option TO =
      Option.of("--to VALUE", "the new value for the `--from` just before it").repeated();
  private static final Option WAS =
      Option.of(
          "--was OLD",
          "the value that you expect the cell to hold now. If it holds another, the edit "
              + "fails");

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "transform COLUMN...",
                  "Replaces each cell of a column with the result of an expression. Where the "
                      + "expression fails, the cell keeps its value. Each column that you name becomes "
                      + "one step.")
              .options(ON_ERROR, REPEAT)
              .options(Steps.FILTERED)
              .taking(Body.EXPRESSION)
              .example("%%transform city\nvalue.trim().toTitlecase()")
              .does(CellMagics::transform),
          ConvertMagic.MAGIC,
          ReplaceMagic.MAGIC,
          Magic.of(
                  "mass-edit COLUMN",
                  "Replaces some values in a column with others. Give `--from` and `--to` once "
                      + "for each replacement.")
              .options(FROM, FROM_ERROR, TO)
              .options(Steps.FILTERED)
              .taking(Body.OPTIONAL_EXPRESSION)
              .example("%mass-edit status --from Shipped SHIPPED --to shipped")
              .does(CellMagics::massEdit),
          Magic.of(
                  "edit [ROW] COLUMN VALUE",
                  "Changes one cell. ROW is the number shown beside the row, starting at 1. Leave it out and use `--row` to name the row by what it holds, which still works after a sort.")
              .options(RowName.OPTIONS)
              .options(WAS, Steps.LABEL)
              .example("%edit 2 amount json:12.5")
              .does(CellMagics::edit),
          MostCommonMagic.MAGIC,
          downward(
              DownwardScan.FILL,
              "Fills each blank cell with the nearest value above it. Cells that hold errors "
                  + "are filled too.",
              "%fill-down email"),
          downward(
              DownwardScan.BLANK,
              "Empties each cell that has the same value as the cell above it.",
              "%sort city\n%blank-down city"));

  private CellMagics() {}

  private static Magic downward(DownwardScan scan, String help, String example) {
    return Magic.of(
            scan.verb() + "-down COLUMN...",
            help + " In records mode, each record is handled separately.")
        .options(Steps.FILTERED)
        .example(example)
        .does(
            (context, arguments) ->
                Steps.run(
                    context,
                    arguments,
                    arguments.operandTexts().stream()
                        .<Operation>map(
                            column ->
                                new DownwardEdit(
                                    RowOptions.selection(context, arguments, column), column, scan))
                        .toList()));
  }

  private static void transform(MagicContext context, Arguments arguments) {
    Expression expression = Expressions.read(context, arguments.requiredBody());
    OnError onError = arguments.choice(ON_ERROR, OnError.class).orElse(OnError.KEEP);
    int repeats = arguments.number(REPEAT, 0, Integer.MAX_VALUE).orElse(0L).intValue();
    Steps.run(
        context,
        arguments,
        arguments.operandTexts().stream()
            .<Operation>map(
                column ->
                    new TextTransform(
                        RowOptions.selection(context, arguments, column),
                        column,
                        expression,
                        onError,
                        repeats))
            .toList());
  }

  private static void massEdit(MagicContext context, Arguments arguments) {
    String column = arguments.operand(0);
    Expression expression =
        Expressions.read(context, Objects.requireNonNullElse(arguments.body(), "value"));
    var operation =
        new MassEdit(
            RowOptions.selection(context, arguments, column), column, expression, edits(arguments));
    if (context.grid().has(column)) {
      LabelLookup.noteUnmatched(
          context, new ColumnExpression(column, expression), arguments.words(FROM));
    }
    Steps.run(context, arguments, operation);
  }

  private static List<MassEdit.Edit> edits(Arguments arguments) {
    var edits = new ArrayList<MassEdit.Edit>();
    var from = new ArrayList<String>();
    boolean fromError = false;
    for (Arguments.Given given : arguments.given()) {
      if (given.option().equals(FROM)) {
        given.values().forEach(word -> from.add(word.text()));
      } else if (given.option().equals(FROM_ERROR)) {
        fromError = true;
      } else if (given.option().equals(TO)) {
        Object to = given.values().get(0).value();
        if (from.isEmpty() && !fromError) {
          throw arguments.misuse("each --to needs a --from before it.");
        } else if (to == null) {
          throw arguments.misuse("a mass edit cannot store null. Use --to \"\" for a blank cell.");
        }
        boolean fromBlank = from.removeIf(String::isEmpty);
        edits.add(new MassEdit.Edit(List.copyOf(from), fromBlank, fromError, to));
        from.clear();
        fromError = false;
      }
    }
    if (edits.isEmpty() || !from.isEmpty() || fromError) {
      throw arguments.misuse("it needs --from VALUE... and then --to VALUE.");
    }
    return edits;
  }

  private static void edit(MagicContext context, Arguments arguments) {
    boolean numbered = arguments.operands().size() == 3;
    if (numbered == arguments.has(RowName.ROW)) {
      throw arguments.misuse("it needs either a row's number before the column, or --row.");
    }
    Selection key =
        RowName.read(arguments)
            .filter(RowName::isKeyAlone)
            .map(RowName::selection)
            .orElse(Selection.ALL);
    long row =
        numbered
            ? arguments.number("ROW", arguments.operand(0), 1, Long.MAX_VALUE) - 1
            : RowOptions.rowIndex(context, arguments);
    List<Word> words = arguments.operands().subList(numbered ? 1 : 0, arguments.operands().size());
    Steps.runIgnoringSelection(
        context,
        arguments,
        new CellEdit(
            key,
            key.selects() ? 0 : row,
            words.get(0).text(),
            words.get(1).value(),
            arguments.text(WAS).orElse(null)));
  }
}
