package dev.irefine.magics.completion;

import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.commands.HelpMagic;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Shift-Tab shows: help on the option, column, function or magic at the cursor. */
public final class Inspector {
  private static final int VALUES = 8;

  private Inspector() {}

  public static Optional<Display> inspect(String code, int cursor, Workspace workspace) {
    int end = cursor + code.substring(cursor).split("[^\\p{L}\\p{N}_-]", 2)[0].length();
    CursorPosition position = CursorPosition.at(code, end);
    if (position instanceof CursorPosition.Name name) {
      return Magics.named(name.prefix()).flatMap(Inspector::about);
    } else if (position instanceof CursorPosition.Argument argument) {
      return option(argument)
          .or(() -> column(argument.text(), workspace))
          .or(() -> about(argument.magic()));
    } else if (position instanceof CursorPosition.Code grel) {
      String name = GrelCompleter.nameAtEnd(grel.before());
      return (grel.before().endsWith("cells." + name) ? column(name, workspace) : function(name))
          .or(() -> function(GrelCompleter.openCall(grel.before())))
          .or(() -> about(grel.magic()));
    }
    return about(((CursorPosition.Prose) position).magic());
  }

  /** The function or variable at the cursor of an expression, or else the call around it. */
  public static Optional<GrelReference.Entry> functionAt(String expression, int cursor) {
    String rest = expression.substring(cursor).split("[^\\p{L}\\p{N}_]", 2)[0];
    String before = expression.substring(0, cursor) + rest;
    return GrelReference.entry(GrelCompleter.nameAtEnd(before))
        .or(() -> GrelReference.entry(GrelCompleter.openCall(before)));
  }

  private static Optional<Display> about(@Nullable Magic magic) {
    return Optional.ofNullable(magic).flatMap(one -> HelpMagic.about(one.name()));
  }

  private static Optional<Display> function(String name) {
    return GrelReference.entry(name).map(HelpMagic::about);
  }

  private static Optional<Display> option(CursorPosition.Argument argument) {
    return argument
        .magic()
        .signature()
        .option(argument.prefix())
        .map(
            option ->
                Message.of(option.usage())
                    .noting(List.of(option.help().replace("`", "")))
                    .display());
  }

  private static Optional<Display> column(String name, Workspace workspace) {
    return ColumnValues.of(workspace, name)
        .map(
            counts -> {
              var listing =
                  new Listing(
                      List.of("most frequent", "rows"),
                      counts.top().stream()
                          .limit(VALUES)
                          .map(
                              choice ->
                                  List.of(
                                      CellView.abridge(choice.label(), 60),
                                      Words.number(choice.count())))
                          .toList());
              return Message.of(name + ": " + Words.count(counts.distinct(), "distinct value"))
                  .above("message", JsonFields.object(), listing.html(), listing.text());
            });
  }
}
