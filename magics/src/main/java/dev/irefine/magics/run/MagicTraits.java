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
 * @param isReadOnly whether a call never changes the workspace, and so runs on the present grid
 *     rather than at its cell's position
 * @param usesSelection whether a call acts on the selected rows even without {@code --selected}
 * @param waiting which pending steps a call waits for, or null for the default, which depends on
 *     whether the magic makes a step
 * @param omittedOnRefresh the options to leave out when JupyterLab reruns the magic to refresh its
 *     output, or null if it must not be rerun
 * @param isKeptInBatchJobs whether a notebook that is written from the steps keeps its calls
 * @param runsAtItsCell whether a read-only call sees the table at its cell's position all the same
 */
public record MagicTraits(
    Predicate<Invocation> isReadOnly,
    Predicate<Invocation> usesSelection,
    @Nullable Function<Arguments, Waiting> waiting,
    @Nullable List<Option> omittedOnRefresh,
    boolean isKeptInBatchJobs,
    boolean runsAtItsCell) {
  static final MagicTraits DEFAULT =
      new MagicTraits(call -> false, call -> false, null, null, false, false);
}
