package dev.irefine.magics.commands.common;

import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.projects.JoinKeys;
import java.util.List;

/** Reads the keys by which rows are matched with those of another project. */
public final class JoinOptions {
  private JoinOptions() {}

  /**
   * The keys that an option names.
   *
   * @param on a required option that repeats, each time with a column and perhaps the other
   *     project's
   */
  public static JoinKeys keys(Arguments arguments, Option on) {
    arguments.required(on);
    List<List<Word>> pairs =
        arguments.given().stream()
            .filter(given -> given.option().equals(on))
            .map(Arguments.Given::values)
            .toList();
    return new JoinKeys(
        pairs.stream().map(pair -> pair.get(0).text()).toList(),
        pairs.stream().map(pair -> pair.get(pair.size() - 1).text()).toList());
  }
}
