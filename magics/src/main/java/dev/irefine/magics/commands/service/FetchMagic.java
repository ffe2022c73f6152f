package dev.irefine.magics.commands.service;

import dev.irefine.magics.commands.common.ColumnPlacement;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.service.Fetch;

/** {@code %fetch}. */
public final class FetchMagic {
  private static final Option FROM =
      Option.of(
          "--from COLUMN",
          "the column that `value` stands for in the expression. The new column goes "
              + "right after it");
  private static final Option POST =
      Option.of(
          "--post GREL",
          "send a POST request, with the result of this expression as its body. A body "
              + "that starts with a bracket is sent as JSON, and any other as a form");
  private static final Option ON_ERROR =
      Option.of(
          "--on-error blank|store",
          "what to do where a request fails: leave the cell blank, or store the error in "
              + "it. The default is `store`");

  public static final Magic MAGIC =
      Magic.of(
              "fetch NAME",
              "Fetches a web address for each row, and puts the replies in a new column. The "
                  + "expression gives the address. Replies are stored, so the same address is not "
                  + "fetched twice.")
          .options(FROM, ColumnPlacement.POSITION, POST, ON_ERROR)
          .options(ServiceOptions.ACCESS)
          .options(ServiceOptions.REQUEST_OPTIONS)
          .options(Steps.FILTERED)
          .taking(Signature.Body.EXPRESSION)
          .example("%fetch reply --from city = params.site + \"/echo/\" + value.escape(\"url\")")
          .does(FetchMagic::run);

  private FetchMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    String base = arguments.required(FROM);
    if (arguments.operand(0).isEmpty()) {
      throw arguments.misuse("a column's name cannot be empty.");
    }
    Steps.run(
        context,
        arguments,
        new Fetch(
            RowOptions.selection(context, arguments, base),
            base,
            arguments.operand(0),
            ColumnPlacement.indexOfNew(context, arguments, base),
            Expressions.read(context, arguments.requiredBody()),
            arguments.text(POST).map(code -> Expressions.read(context, code)).orElse(null),
            ServiceOptions.access(arguments),
            arguments.choice(ON_ERROR, OnError.class).orElse(OnError.STORE)));
  }
}
