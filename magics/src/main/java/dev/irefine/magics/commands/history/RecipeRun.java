package dev.irefine.magics.commands.history;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.ColumnMapping;
import dev.irefine.workflow.recipe.Recipe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies the steps of a recipe one by one, and shows what each did. */
final class RecipeRun {
  private static final int MAX_OPEN = 20;

  private final MagicContext context;
  private final ColumnMapping mapping;
  private final StepAppender appender;
  private final boolean partial;
  private final RecipeReports reports = new RecipeReports();
  private final List<String> skipped = new ArrayList<>();

  /** For each resource that a skipped step would have written, the number of that step. */
  private final Map<Resource, Integer> unwritten = new HashMap<>();

  RecipeRun(StepAppender appender, ColumnMapping mapping, boolean partial) {
    this.context = appender.context();
    this.mapping = mapping;
    this.appender = appender;
    this.partial = partial;
  }

  /**
   * @param label for the last step
   */
  void apply(Recipe recipe, @Nullable String label) {
    List<String> displaced = Steps.undoneStepsNote(context);
    // Mark the statement as a change even if no step fits, so that it is replayed when an earlier
    // cell changes.
    context.update(context.workspace());
    for (Recipe.Entry entry : recipe.entries()) {
      context.progress().report("Applying the recipe", entry.number() - 1, recipe.entries().size());
      if (entry.operation() == null) {
        skipped.add("Skipped step " + entry.number() + " of the recipe: " + entry.fault());
        entry
            .named()
            .forEach(column -> unwritten.putIfAbsent(Resource.cells(column), entry.number()));
      } else {
        apply(
            entry.number(),
            entry.operation(),
            entry.number() == recipe.entries().size() ? label : null);
      }
    }
    reports.finish();
    List<List<String>> done = reports.summaries();
    String headline =
        "Applied "
            + Words.count(done.size(), "step")
            + (skipped.isEmpty() ? "" : ", and skipped " + skipped.size());
    var listing = new Listing(List.of("step", "what it did"), done);
    ObjectNode json =
        JsonFields.object().put("applied", done.size()).put("skipped", skipped.size());
    Html html =
        done.size() <= MAX_OPEN
            ? listing.html()
            : Html.tag("details")
                .around(Html.tag("summary").around("What each step did"), listing.html());
    Message message =
        new Message(headline, done.isEmpty() ? List.of() : displaced, skipped)
            .warning(abridge(reports.warnings()));
    context.show(message, complete -> complete.above("message", json, html, listing.text()));
  }

  private void apply(int number, Operation original, @Nullable String label) {
    Footprint footprint = original.declaredFootprint(List.of());
    int made = context.stepsMade().size();
    List<String> before = context.grid().names();
    Step step;
    try {
      requireInputs(footprint);
      for (String column : mapping.clashes(original, before)) {
        reports.warn(
            "Step "
                + number
                + " of the recipe could make a column \""
                + column
                + "\", but the table has one, and later steps use that. If it is yours, %undo and %rename it first.");
      }
      step = appender.append(mapping.translate(number, original, before), label);
      mapping.observe(original, before, step.after().columns().names());
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      // This step may have failed in reading the cells of an earlier one, which is then to blame.
      reports.finish();
      // A step that is already in the history cannot be skipped.
      if (!partial || context.stepsMade().size() > made) {
        throw stopped(number, original, refusal);
      }
      skipped.add(
          "Skipped step "
              + number
              + " of the recipe ("
              + original.title()
              + "): "
              + refusal.reason());

      footprint.writes().stream()
          .filter(written -> !written.equals(Resource.COLUMN_LIST))
          .forEach(written -> unwritten.putIfAbsent(written, number));
      return;
    }
    if (context.output().needsReports()) {
      int position = context.project().history().position();
      reports.add(step, position, refusal -> stopped(number, original, refusal));
    }
  }

  private Refusal stopped(int number, Operation original, Refusal cause) {
    return new Refusal(
        "apply the recipe",
        "step "
            + number
            + " cannot "
            + original.title()
            + ": "
            + cause.reason()
            + "\nNone of the recipe was applied."
            + (partial ? "" : " --partial applies the steps that fit."),
        cause);
  }

  /** A step must not run on cells that a skipped one should have cleaned first. */
  private void requireInputs(Footprint footprint) {
    for (var missing : unwritten.entrySet()) {
      if (footprint.allReads().stream().anyMatch(read -> read.covers(missing.getKey()))
          || footprint.dropped().contains(missing.getKey().column())) {
        throw new Refusal(
            "apply it",
            "it uses "
                + missing.getKey()
                + ", which the skipped step "
                + missing.getValue()
                + " should have changed.");
      }
    }
  }

  private static List<String> abridge(List<String> lines) {
    int more = lines.size() - MAX_OPEN;
    return more <= 0
        ? lines
        : Stream.concat(
                lines.stream().limit(MAX_OPEN),
                Stream.of("And " + Words.count(more, "more warning") + "."))
            .toList();
  }
}
