package dev.irefine.magics.commands.common;

import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import java.util.List;

/** Where a new column goes. */
public final class ColumnPlacement {
  public static final Option POSITION =
      Option.of(
          "--position N", "put the new column at this position instead. The first column is 1");

  private ColumnPlacement() {}

  /**
   * The index of a new column: {@code --position} if given, or else right after the base column.
   */
  public static int indexOfNew(MagicContext context, Arguments arguments, String base) {
    List<String> names = context.grid().names();
    return arguments
        .number(POSITION, 1, names.size() + 1L)
        .map(position -> position.intValue() - 1)
        .orElse(names.indexOf(base) + 1);
  }
}
