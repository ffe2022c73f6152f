package dev.irefine.magics.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Steps;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.recipe.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code %apply} and {@code %%apply}. */
final class ApplyMagic {
  private static final int MAX_OPEN_STEPS = 20;
  private static final Option LENIENT =
      Option.of(
          "--lenient",
          "a missing column that only an expression mentions reads as null, as in OpenRefine");

  static final Magic MAGIC =
      Magic.of(
              "apply [PATH]",
              "Runs an OpenRefine recipe from a file, or with `%%apply` from JSON pasted below. It applies whole or not at all.")
          .options(LENIENT, Steps.LABEL)
          .taking(Body.TEXT)
          .example("%%apply\n[{\"op\": \"core/column-removal\", \"columnName\": \"email\"}]")
          .does(ApplyMagic::apply);

  private ApplyMagic() {}

  private static void apply(Context context, Arguments arguments) {
    String pasted = arguments.body();
    if (arguments.operands().isEmpty() == (pasted == null)) {
      throw arguments.misuse("it takes either a path, or JSON below %%apply.");
    }
    int start = context.project().history().position();
    List<Operation> operations =
        (pasted != null ? Recipe.parse(pasted) : Recipe.read(context.path(arguments.operand(0))))
            .operations();
    var notes = new ArrayList<String>();
    var warnings = new ArrayList<String>();
    var rows = new ArrayList<List<String>>();
    for (Operation operation : operations) {
      context.progress().report("Applying the recipe", rows.size(), operations.size());
      int number = start + rows.size() + 1;
      String label = rows.size() == operations.size() - 1 ? Steps.label(context, arguments) : null;
      try {
        notes.addAll(Steps.append(context, operation, label, arguments.has(LENIENT)));
        Report report = context.project().history().step(number).report();
        report.warnings().forEach(warning -> warnings.add("Step " + number + ": " + warning));
        rows.add(List.of(String.valueOf(number), report.summary()));
      } catch (Refusal refusal) {
        throw new Refusal(
            "apply the recipe",
            "its step "
                + (rows.size() + 1)
                + " cannot "
                + operation.title()
                + ": "
                + refusal.reason()
                + "\nNone of its steps was applied.",
            refusal);
      }
    }
    show(
        context,
        new Message("Applied " + Words.count(rows.size(), "step"), notes, abridge(warnings)),
        rows);
  }

  private static List<String> abridge(List<String> warnings) {
    int more = warnings.size() - MAX_OPEN_STEPS;
    return more <= 0
        ? warnings
        : Stream.concat(
                warnings.stream().limit(MAX_OPEN_STEPS),
                Stream.of("And " + Words.count(more, "more warning") + "."))
            .toList();
  }

  private static void show(Context context, Message message, List<List<String>> rows) {
    var listing = new Listing(List.of("step", "what it did"), rows);
    ObjectNode json =
        Fields.object().set("steps", Fields.array(rows.stream().map(row -> row.get(1)).toList()));
    Html html =
        rows.size() <= MAX_OPEN_STEPS
            ? listing.html()
            : Html.tag("details")
                .around(Html.tag("summary").around("What each step did"), listing.html());
    context.show(message, complete -> complete.above("message", json, html, listing.text()));
  }
}
