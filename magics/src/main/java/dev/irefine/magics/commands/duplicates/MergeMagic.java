package dev.irefine.magics.commands.duplicates;

import com.google.common.collect.ImmutableMap;
import dev.irefine.engine.group.AggregateFunction;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.duplicates.DuplicateMerge;
import dev.irefine.workflow.operation.duplicates.MergeRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code %merge-duplicates}: makes one row of each group. */
final class MergeMagic {
  private static final Map<Option, AggregateFunction> RULES =
      ImmutableMap.of(
          rule("commonest", "keep the most frequent value. This is the default"),
              AggregateFunction.COMMONEST,
          rule("longest", "keep the value with the most characters"), AggregateFunction.LONGEST,
          rule("first", "keep the first value"), AggregateFunction.FIRST,
          rule("last", "keep the last value"), AggregateFunction.LAST,
          rule("min", "keep the lowest number or the earliest date"), AggregateFunction.MIN,
          rule("max", "keep the highest number or the latest date"), AggregateFunction.MAX,
          rule("sum", "add the numbers up"), AggregateFunction.SUM,
          rule("join", "keep each different value, with commas between them"),
              AggregateFunction.JOIN);
  private static final Option NEWEST =
      rule("newest", "keep the value from the row with the latest date in `--by`");
  private static final Option BY = Option.of("--by COLUMN", "the column of dates for `--newest`");

  static final Magic MAGIC =
      Magic.of(
              "merge-duplicates COLUMN",
              "Makes one row of each group of rows that have the same value in COLUMN. Each other column gets a value by the rule that you give it. Blank cells are skipped, and a tie goes to the first row. Rows that are blank in COLUMN are not merged.")
          .options(List.copyOf(RULES.keySet()))
          .options(NEWEST, BY, Steps.LABEL)
          .example("%merge-duplicates email --longest city --join id")
          .does(MergeMagic::merge);

  private MergeMagic() {}

  private static Option rule(String name, String help) {
    return Option.of("--" + name + " COLUMN...", help).repeated();
  }

  private static void merge(MagicContext context, Arguments arguments) {
    if (arguments.has(BY) && !arguments.has(NEWEST)) {
      throw arguments.misuse("--by is for --newest. Add that, or leave --by out.");
    }
    var rules = new ArrayList<MergeRule>();
    for (Arguments.Given given : arguments.given()) {
      AggregateFunction function = RULES.get(given.option());
      for (Word column : given.values()) {
        if (function != null) {
          rules.add(new MergeRule(column.text(), function, null));
        } else if (given.option().equals(NEWEST)) {
          rules.add(MergeRule.newest(column.text(), arguments.required(BY)));
        }
      }
    }
    Steps.runIgnoringSelection(context, arguments, new DuplicateMerge(arguments.operand(0), rules));
  }
}
