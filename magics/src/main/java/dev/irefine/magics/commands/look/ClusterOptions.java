package dev.irefine.magics.commands.look;

import dev.irefine.grid.cluster.Method;
import dev.irefine.grid.cluster.Method.Setting;
import dev.irefine.grid.cluster.UserFunction;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.text.Numbers;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import java.util.List;

/** Reads the method that the arguments of {@code %cluster} choose, and its settings. */
final class ClusterOptions {
  private static final List<String> NAMES = List.copyOf(Method.ALL.names());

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

  static final List<Option> ALL = List.of(METHOD, NGRAM, RADIUS, BLOCK);

  private ClusterOptions() {}

  static Method method(Arguments arguments) {
    String name = arguments.text(METHOD).orElse(NAMES.get(0));
    if (!NAMES.contains(name)) {
      throw arguments.misuse(
          "there is no method \""
              + name
              + "\". "
              + Spelling.suggest(name, NAMES, "The methods are " + Words.list(NAMES) + "."));
    }
    return Method.ALL.find(name).orElseThrow();
  }

  static Method.Tuning tuning(Context context, Arguments arguments) {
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

  /** An option that would change nothing is a mistake, and must not pass in silence. */
  static void check(Arguments arguments, Method method) {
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
      Arguments arguments, Method method, Setting setting, boolean given, String what) {
    if (given && !method.reads().contains(setting)) {
      List<String> readers =
          Method.ALL.all().stream()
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
}
