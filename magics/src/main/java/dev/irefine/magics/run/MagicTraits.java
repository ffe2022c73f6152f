package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Statement.Invocation;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the session must know about a magic before it runs it.
 *
 * @param onlyLooks whether a call is sure to change nothing, and so sees the present grid
 * @param usesSelection whether a call acts on the selected rows even without {@code --selected}
 * @param waiting what a call waits for, or null to go by whether the magic makes a step
 * @param notRepeated null unless a live output may run the magic again to refresh itself, and then
 *     the options that it must leave out because they write
 */
public record MagicTraits(
    Predicate<Invocation> onlyLooks,
    Predicate<Invocation> usesSelection,
    @Nullable Function<Arguments, Waiting> waiting,
    @Nullable List<Option> notRepeated) {
  static final MagicTraits DEFAULT = new MagicTraits(call -> false, call -> false, null, null);
}
