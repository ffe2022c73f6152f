package dev.irefine.magics.commands.explore;

import dev.irefine.analysis.clustering.ClusteringMethod;
import dev.irefine.analysis.clustering.ClusteringMethod.Setting;
import dev.irefine.analysis.clustering.UserFunction;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import java.util.List;

/** Reads the method that the arguments of {@code %cluster} choose, and its settings. */
final class ClusterOptions {
  private static final List<String> NAMES = List.copyOf(ClusteringMethod.ALL.names());

  private static final Option METHOD =
      Option.of(
          "--method " + String.join("|", NAMES),
          "how to decide that values are alike. The default is `fingerprint`");

  private static final Option NGRAM =
      Option.of(
          "--ngram N",
          "for `ngram-fingerprint`: compare values by their groups of N consecutive "
              + "characters. The default is 2");

  private static final Option RADIUS =
      Option.of(
          "--radius R",
          "for `levenshtein`, `ppm` and `custom-distance`: how different two values may "
              + "be and still be grouped. The default is 1");

  private static final Option BLOCK =
      Option.of(
          "--block N",
          "for the same methods as `--radius`: two values are compared only if they have "
              + "N consecutive characters in common. The default is 6");

  static final List<Option> ALL = List.of(METHOD, NGRAM, RADIUS, BLOCK);

  private ClusterOptions() {}

  static ClusteringMethod method(Arguments arguments) {
    String name = arguments.text(METHOD).orElse(NAMES.get(0));
    if (!NAMES.contains(name)) {
      throw arguments.misuse(
          "there is no method \""
              + name
              + "\". "
              + Suggestions.suggest(name, NAMES, "The methods are " + Words.list(NAMES) + "."));
    }
    return ClusteringMethod.ALL.find(name).orElseThrow();
  }

  static ClusteringMethod.Tuning tuning(MagicContext context, Arguments arguments) {
    String radius = arguments.text(RADIUS).orElse("1");
    Number number = Numbers.parse(radius);
    if (number == null || !Double.isFinite(number.doubleValue()) || number.doubleValue() < 0) {
      throw arguments.misuse("--radius takes a number of 0 or more, not \"" + radius + "\".");
    }
    String code = arguments.body();
    return new ClusteringMethod.Tuning(
        arguments.number(NGRAM, 1, Integer.MAX_VALUE).orElse(2L).intValue(),
        number.doubleValue(),
        arguments.number(BLOCK, 1, Integer.MAX_VALUE).orElse(6L).intValue(),
        code == null
            ? null
            : new UserFunction(Expressions.read(context, code), context.workspace().parameters()));
  }

  /** Refuses a setting that the chosen method would ignore, and a missing expression. */
  static void check(Arguments arguments, ClusteringMethod method) {
    checkRead(arguments, method, Setting.NGRAM, arguments.has(NGRAM), NGRAM.name());
    checkRead(arguments, method, Setting.RADIUS, arguments.has(RADIUS), RADIUS.name());
    checkRead(arguments, method, Setting.BLOCK, arguments.has(BLOCK), BLOCK.name());
    checkRead(arguments, method, Setting.EXPRESSION, arguments.body() != null, "an expression");
    if (method.reads().contains(Setting.EXPRESSION) && arguments.body() == null) {
      throw arguments.misuse(
          method.name() + " needs an expression: after a lone =, or below %%cluster.");
    }
  }

  private static void checkRead(
      Arguments arguments, ClusteringMethod method, Setting setting, boolean given, String what) {
    if (given && !method.reads().contains(setting)) {
      List<String> readers =
          ClusteringMethod.ALL.all().stream()
              .filter(other -> other.reads().contains(setting))
              .map(ClusteringMethod::name)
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
}
