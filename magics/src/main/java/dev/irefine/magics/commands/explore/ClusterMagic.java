package dev.irefine.magics.commands.explore;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.irefine.analysis.clustering.Cluster;
import dev.irefine.analysis.clustering.Clusterer;
import dev.irefine.analysis.clustering.ClusteringMethod;
import dev.irefine.analysis.clustering.ClusteringMethod.Setting;
import dev.irefine.analysis.clustering.Clusters;
import dev.irefine.analysis.clustering.DistinctValues;
import dev.irefine.analysis.clustering.MergePlan;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.ClustersView;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.UnmergedValuesView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.cells.MassEdit;
import java.util.List;
import java.util.stream.Stream;

/** {@code %cluster}: finds groups of similar values in a column, and merges them if asked. */
final class ClusterMagic {
  private static final int SHOWN_CLUSTERS = 2_000;
  private static final int SHOWN_VALUES = 20_000;
  private static final int SHOWN_OF_ONE = 1_000;

  private static final Option MERGE =
      Option.of(
          "--merge",
          "replace each value with a more frequent one from its cluster, where that is "
              + "safe, and list the values left unmerged. It works for up to "
              + Words.number(MergePlan.MAX_VALUES)
              + " values");

  static final Magic MAGIC =
      Magic.of(
              "cluster COLUMN",
              "Finds groups of values that may be different spellings of the same thing. It "
                  + "searches the rows that the facets select. Two methods need an expression: "
                  + "`custom-key` makes a key from `value`, and `custom-distance` measures how far "
                  + "`value1` is from `value2`.")
          .options(ClusterOptions.ALL)
          .options(MERGE)
          .options(Steps.FILTERED)
          .taking(Signature.Body.OPTIONAL_EXPRESSION)
          .example("%cluster city --method fingerprint --merge")
          .does(ClusterMagic::cluster)
          .readOnlyIf(call -> !call.has(MERGE))
          .usingSelectionIf(call -> call.has(MERGE))
          .waiting(Waiting.TO_SHOW)
          .refreshableWithout(Stream.concat(Stream.of(MERGE), Steps.FILTERED.stream()).toList());

  private ClusterMagic() {}

  private static void cluster(MagicContext context, Arguments arguments) {
    ClusteringMethod method = ClusterOptions.method(arguments);
    ClusterOptions.check(arguments, method);
    for (Option option : Steps.FILTERED) {
      if (arguments.has(option) && !arguments.has(MERGE)) {
        throw arguments.misuse(
            option.name() + " is for the step that --merge makes. Add --merge, or leave it out.");
      }
    }
    Clusterer clusterer = method.tuned().apply(ClusterOptions.tuning(context, arguments));
    String column = arguments.operand(0);
    // Validate the step's options now, before the slow search.
    Selection touched = RowOptions.selection(context, arguments, column);
    Steps.label(context, arguments);
    if (arguments.has(MERGE)) {
      PendingStep.awaitRows(context);
    }

    Selection searched = searched(context, touched);
    RowSet rows = searched.rows(context.grid(), context.workspace().evaluationContext());
    context.output().keep(List.of(rows.live()));
    DistinctValues values = DistinctValues.of(rows, context.grid().cells(column));
    Clusters clusters = clusterer.find(values, context.progress()::report);
    Clusters.Largest largest = clusters.largest(SHOWN_CLUSTERS, SHOWN_VALUES, SHOWN_OF_ONE);
    long distinct = values.count();
    Message message =
        Message.of(
                Words.count(largest.total(), "cluster")
                    + " among "
                    + Words.count(distinct, "distinct value")
                    + " of "
                    + column
                    + ", by "
                    + method.name())
            .noting(RowOptions.selectionNote(searched))
            .noting(emptyKeyNotes(method, largest))
            .noting(advice(arguments, method, largest));
    context.show(
        message,
        complete ->
            ClustersView.of(largest, distinct, complete)
                .with("selects", BooleanNode.valueOf(context.project().selection().selects())));
    if (arguments.has(MERGE)) {
      MergePlan plan = plan(clusters, largest, method);
      showLeft(context, plan.left());
      List<MassEdit.Edit> edits =
          plan.merges().entrySet().stream()
              .map(merge -> new MassEdit.Edit(merge.getValue(), false, false, merge.getKey()))
              .toList();
      Steps.run(
          context, arguments, new MassEdit(touched, column, Expression.parse("value"), edits));
    }
  }

  private static void showLeft(MagicContext context, List<MergePlan.Left> left) {
    if (!left.isEmpty()) {
      Message message =
          Message.of("Left " + Words.count(left.size(), "value") + " unmerged")
              .noting(
                  List.of(
                      "To merge one anyway, use %mass-edit, or tick its cluster in JupyterLab."));
      context.show(message, complete -> UnmergedValuesView.of(left, complete));
    }
  }

  /** The rows to search: those selected by both the open facets and the step's own filter. */
  private static Selection searched(MagicContext context, Selection touched) {
    List<Facet> open = context.project().selection().selecting();
    return new Selection(
        Stream.concat(open.stream(), touched.facets().stream()).distinct().toList(),
        touched.mode());
  }

  private static List<String> emptyKeyNotes(ClusteringMethod method, Clusters.Largest largest) {
    return largest.clusters().stream()
        .filter(Cluster::emptyKey)
        .map(
            cluster ->
                "%s gives an empty key to \"%s\" and %s, so they are one cluster even if they are not alike."
                    .formatted(
                        method.name(),
                        CellView.abridge(cluster.members().get(0).value(), 40),
                        Words.count(cluster.size() - 1, "other value")))
        .toList();
  }

  private static List<String> advice(
      Arguments arguments, ClusteringMethod method, Clusters.Largest largest) {
    if (largest.total() > 0) {
      return arguments.has(MERGE)
          ? List.of()
          : List.of("Add --merge to turn values into more frequent ones, where that is safe.");
    }
    return List.of(
        method.reads().contains(Setting.RADIUS)
            ? "A larger --radius or a smaller --block finds more. Values shorter than the block are never compared."
            : "Another --method may find some.");
  }

  private static MergePlan plan(
      Clusters clusters, Clusters.Largest largest, ClusteringMethod method) {
    int limit = MergePlan.MAX_VALUES;
    if (largest.values() > limit) {
      throw new Refusal(
          "merge the clusters",
          "they list %s, and one step takes at most %s. Select fewer rows with a facet, or clean the column with %%transform first."
              .formatted(Words.count(largest.values(), "value"), Words.number(limit)));
    }
    return MergePlan.of(clusters.largest(limit, limit, limit).clusters(), method.approximate());
  }
}
