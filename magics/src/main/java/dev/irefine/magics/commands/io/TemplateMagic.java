package dev.irefine.magics.commands.io;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.template.RowTemplate;
import dev.irefine.grid.format.template.Template;
import dev.irefine.grid.io.Exports;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Sources;
import dev.irefine.magics.commands.common.Staleness;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code %%template}. */
public final class TemplateMagic {
  private static final Option PREFIX = Option.of("--prefix TEXT", "what comes before the rows");
  private static final Option SEPARATOR =
      Option.of("--separator TEXT", "what stands between two rows, if not a line break");
  private static final Option SUFFIX =
      Option.of("--suffix TEXT", "what comes after the rows, if not a line break");

  /** OpenRefine refuses both marks, so no template of its own has them. */
  private static final Pattern FRAMED =
      Pattern.compile(
          "(?<prefix>.*?)^\\h*\\{\\{#rows}}\\h*\n(?<row>.*)\n\\h*\\{\\{/rows}}\\h*$(?<suffix>.*)",
          Pattern.DOTALL | Pattern.MULTILINE | Pattern.UNIX_LINES);

  public static final Magic MAGIC =
      Magic.of(
              "template PATH",
              "Writes the text below `%%template` once for each row, filling in each `{{GREL}}` and `${column}`. Lines above `{{#rows}}` and below `{{/rows}}` are written once.")
          .options(
              PREFIX, SEPARATOR, SUFFIX, RowOptions.SELECTED, RowOptions.WHERE, RowOptions.MODE)
          .options(ExportMagic.FORCE)
          .taking(Body.TEXT)
          .example(
              """
              %%template orders.xml
              <orders>
              {{#rows}}
                <order id="${id}">{{cells.city.value.escape("xml")}}</order>
              {{/rows}}
              </orders>\
              """)
          .looks(TemplateMagic::export);

  private TemplateMagic() {}

  private static void export(Context context, Arguments arguments) {
    GridState grid = context.grid();
    Template template = template(context, arguments);
    String typed = arguments.operand(0);
    boolean forced = arguments.has(ExportMagic.FORCE);
    Staleness.check(context, "export", forced);
    Path target = forced ? context.path(typed) : Sources.target(context, typed);
    Circumstances circumstances = context.workspace().circumstances();
    RowSet rows = RowOptions.selection(context, arguments, "").rows(grid, circumstances);
    context.screen().requireNoWarning(List.of());
    Exported exported =
        Exports.write(
            target,
            ExportOptions.DEFAULT.strict(context.workspace().strict()),
            (draft, options) -> template.write(grid, rows, circumstances, draft, options));
    context.show(
        new Message(
            "Exported " + Words.count(exported.rows(), "row") + " to " + typed,
            RowOptions.unusedSelection(context, arguments),
            exported.warnings()));
  }

  private static Template template(Context context, Arguments arguments) {
    String text = arguments.requiredBody().replaceFirst("\n+\\z", "");
    String separator = arguments.text(SEPARATOR).orElse("\n");
    if (!text.contains("{{#rows}}") && !text.contains("{{/rows}}")) {
      return new Template(
          arguments.text(PREFIX).orElse(""),
          RowTemplate.parse(text, code -> Expressions.read(context, code)),
          separator,
          arguments.text(SUFFIX).orElse("\n"));
    }
    Matcher framed = FRAMED.matcher(text);
    if (!framed.matches()) {
      throw arguments.misuse(
          "{{#rows}} and {{/rows}} each need a line of their own, with the row's text between.");
    } else if (arguments.has(PREFIX) || arguments.has(SUFFIX)) {
      throw arguments.misuse(
          "with {{#rows}}, the lines around it are the prefix and the suffix. Leave out those options.");
    }
    return new Template(
        framed.group("prefix"),
        RowTemplate.parse(framed.group("row"), code -> Expressions.read(context, code)),
        separator,
        framed.group("suffix") + "\n");
  }
}
