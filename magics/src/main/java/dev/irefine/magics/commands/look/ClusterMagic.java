package dev.irefine.magics.commands.look;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.irefine.grid.cluster.Cluster;
import dev.irefine.grid.cluster.Clusterer;
import dev.irefine.grid.cluster.Clusters;
import dev.irefine.grid.cluster.DistinctValues;
import dev.irefine.grid.cluster.Merge;
import dev.irefine.grid.cluster.Method;
import dev.irefine.grid.cluster.Method.Setting;
import dev.irefine.grid.cluster.UserFunction;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.text.Numbers;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Pending;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.ClustersView;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.operation.cells.MassEdit;
import java.util.List;

/** {@code %cluster}: finds the spellings of one thing in a column, and merges them if asked. */
final class ClusterMagic {
  private static final int SHOWN_CLUSTERS = 2_000;
  private static final int SHOWN_VALUES = 20_000;
  private static final int SHOWN_OF_ONE = 1_000;
  private static final List<String> NAMES = Method.ALL.stream().map(Method::name).toList();

  private static final Option METHOD =
      Option.of(
          "--method " + String.join("|", NAMES),
          "how to tell that values are alike: fingerprint unless given");
  private static final Option NGRAM =
      Option.of("--ngram N", "the characters in a run, for ngram-fingerprint: 2 unless given");
  private static final Option RADIUS =
      Option.of("--radius R", "the greatest distance between neighbours: 1 unless given");
  private static final Option BLOCK =
      Option.of("--block N", "the characters in a row that neighbours must share: 6 unless given");
  private static final Option MERGE =
      Option.of(
          "--merge",
          "make a step that turns each cluster into its most frequent value, for up to "
              + Words.number(Merge.MAX_VALUES)
              + " values");

  static final Magic MAGIC =
      Magic.of(
              "cluster COLUMN",
              "Finds values that may be spellings of one thing, in the rows that the facets select."
                  + " The expression of custom-key reads value, and that of custom-distance value1 and value2.")
          .options(METHOD, NGRAM, RADIUS, BLOCK, MERGE, RowOptions.SELECTED, Steps.LABEL)
          .taking(Signature.Body.OPTIONAL_EXPRESSION)
          .example("%cluster city --method fingerprint --merge")
          .does(ClusterMagic::cluster)
          .lookingIf(call -> !call.line().contains(MERGE.name()));

  private ClusterMagic() {}

  private static void cluster(Context context, Arguments arguments) {
    Method method = method(arguments);
    checkOptions(arguments, method);
    Clusterer clusterer = method.tuned().apply(tuning(context, arguments));
    String column = arguments.operand(0);
    // Whatever would refuse the step does so before the slow part.
    Selection touched = RowOptions.selection(context, arguments, column);
    Steps.label(context, arguments);
    if (arguments.has(MERGE)) {
      Pending.awaitRows(context);
    }

    DistinctValues values = DistinctValues.of(context.matching(), context.grid().cells(column));
    Clusters clusters = clusterer.find(values, context.progress()::report);
    Clusters.Largest largest = clusters.largest(SHOWN_CLUSTERS, SHOWN_VALUES, SHOWN_OF_ONE);
    long distinct = values.count();
    warnOfEmptyKey(context, method, largest);
    Message message =
        Message.of(
                Words.count(largest.total(), "cluster")
                    + " among "
                    + Words.count(distinct, "distinct value")
                    + " of "
                    + column
                    + ", by "
                    + method.name())
            .noting(RowOptions.selectionNote(context.project().selection()))
            .noting(advice(arguments, method, largest));
    context
        .screen()
        .show(
            message,
            complete ->
                ClustersView.of(largest, distinct, complete)
                    .with("selects", BooleanNode.valueOf(context.project().selection().selects())));
    if (arguments.has(MERGE)) {
      Steps.run(
          context,
          arguments,
          new MassEdit(touched, column, Expression.parse("value"), edits(clusters, largest)));
    }
  }

  private static Method method(Arguments arguments) {
    String name = arguments.text(METHOD).orElse(NAMES.get(0));
    if (!NAMES.contains(name)) {
      throw arguments.misuse(
          "there is no method \""
              + name
              + "\". "
              + Spelling.suggest(name, NAMES, "The methods are " + Words.list(NAMES) + "."));
    }
    return Method.ALL.get(NAMES.indexOf(name));
  }

  /** An option that would change nothing is a mistake, and must not pass in silence. */
  private static void checkOptions(Arguments arguments, Method method) {
    checkRead(arguments, method, Setting.NGRAM, arguments.has(NGRAM), NGRAM.name());
    checkRead(arguments, method, Setting.RADIUS, arguments.has(RADIUS), RADIUS.name());
    checkRead(arguments, method, Setting.BLOCK, arguments.has(BLOCK), BLOCK.name());
    checkRead(arguments, method, Setting.EXPRESSION, arguments.body() != null, "an expression");
    if (method.reads().contains(Setting.EXPRESSION) && arguments.body() == null) {
      throw arguments.misuse(
          method.name() + " needs an expression: after a lone =, or below %%cluster.");
    }
    for (Option option : List.of(RowOptions.SELECTED, Steps.LABEL)) {
      if (arguments.has(option) && !arguments.has(MERGE)) {
        throw arguments.misuse(
            option.name() + " is for the step that --merge makes. Add --merge, or leave it out.");
      }
    }
  }

  private static void checkRead(
      Arguments arguments, Method method, Setting setting, boolean given, String what) {
    if (given && !method.reads().contains(setting)) {
      List<String> readers =
          Method.ALL.stream()
              .filter(other -> other.reads().contains(setting))
              .map(Method::name)
              .toList();
      throw arguments.misuse(
          what
              + " is for "
              + Words.list(readers)
              + ", not "
              + method.name()
              + ". Choose one with --method.");
    }
  }

  private static Method.Tuning tuning(Context context, Arguments arguments) {
    String radius = arguments.text(RADIUS).orElse("1");
    Number number = Numbers.parse(radius);
    if (number == null || !Double.isFinite(number.doubleValue()) || number.doubleValue() < 0) {
      throw arguments.misuse("--radius takes a number of 0 or more, not \"" + radius + "\".");
    }
    String code = arguments.body();
    return new Method.Tuning(
        arguments.number(NGRAM, 1, Integer.MAX_VALUE).orElse(2L).intValue(),
        number.doubleValue(),
        arguments.number(BLOCK, 1, Integer.MAX_VALUE).orElse(6L).intValue(),
        code == null
            ? null
            : new UserFunction(Expressions.read(context, code), context.workspace().parameters()));
  }

  private static void warnOfEmptyKey(Context context, Method method, Clusters.Largest largest) {
    largest.clusters().stream()
        .filter(Cluster::emptyKey)
        .forEach(
            cluster ->
                context
                    .screen()
                    .warn(
                        "%s gives an empty key to \"%s\" and %s, so they are one cluster even if they are not alike."
                            .formatted(
                                method.name(),
                                CellView.abridge(cluster.members().get(0).value(), 40),
                                Words.count(cluster.size() - 1, "other value"))));
  }

  private static List<String> advice(Arguments arguments, Method method, Clusters.Largest largest) {
    if (largest.total() > 0) {
      return arguments.has(MERGE)
          ? List.of()
          : List.of("Add --merge to turn each into its most frequent value.");
    }
    return List.of(
        method.reads().contains(Setting.RADIUS)
            ? "A larger --radius or a smaller --block finds more. Values shorter than the block are never compared."
            : "Another --method may find some.");
  }

  private static List<MassEdit.Edit> edits(Clusters clusters, Clusters.Largest largest) {
    int limit = Merge.MAX_VALUES;
    if (largest.values() > limit) {
      throw new Refusal(
          "merge the clusters",
          "they list %s, and one step takes at most %s. Select fewer rows with a facet, or clean the column with %%transform first."
              .formatted(Words.count(largest.values(), "value"), Words.number(limit)));
    }
    return Merge.plan(clusters.largest(limit, limit, limit).clusters()).stream()
        .map(merge -> new MassEdit.Edit(merge.from(), false, false, merge.to()))
        .toList();
  }
}
