package dev.irefine.magics.jupyterlab;

import static java.util.stream.Collectors.toSet;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.service.JudgeMagic;
import dev.irefine.magics.editing.NotebookEdit;
import dev.irefine.magics.editing.StepInsertion;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.syntax.WrittenArgument;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column from whose matches a step has added columns. A new judgment goes above that step, so
 * that the added columns follow it.
 *
 * @param steps the applied steps, from the first such step on
 */
record ExtendedMatches(String column, List<Step> steps) {

  static Optional<ExtendedMatches> changedBy(MagicText magic, History history) {
    if (!(CellParser.parse(magic.toString()).get(0) instanceof Invocation call)
        || !call.name().equals("judge")) {
      return Optional.empty();
    }
    return WrittenArgument.in(call, Magics.require(call.name()).signature()).stream()
        .findFirst()
        .map(WrittenArgument::text)
        .map(
            column ->
                new ExtendedMatches(
                    column,
                    history.applied().stream()
                        .dropWhile(step -> !JudgeMagic.extendsFrom(step, column))
                        .toList()))
        .filter(matches -> !matches.steps.isEmpty());
  }

  /** Does nothing if the judgment could mean other cells there, or if the later steps then fail. */
  Optional<NotebookEdit> insertAbove(
      MagicText judgment,
      @Nullable RowName row,
      Set<String> conditionColumns,
      StepInsertion insertion) {
    Set<Resource> read =
        Stream.concat(
                Stream.of(column), (row == null ? conditionColumns : row.key().keySet()).stream())
            .map(Resource::cells)
            .collect(toSet());
    boolean isSameCells =
        (row == null || row.isKeyAlone())
            && conditionColumns.stream().allMatch(steps.get(0).before().grid()::has)
            && steps.stream()
                .allMatch(
                    step ->
                        JudgeMagic.extendsFrom(step, column)
                            || Collections.disjoint(step.footprint().writes(), read));
    try {
      return isSameCells ? insertion.addBefore(steps.get(0), judgment) : Optional.empty();
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      return Optional.empty();
    }
  }
}
