package dev.irefine.expressions.grel.function;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.plugin.Extension;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A function and its documentation.
 *
 * @param signature a parameter that ends in {@code ?} is optional, and one in {@code ...} repeats
 * @param result what {@code example} gives, as a preview shows it
 * @param failure what a call gives if its body throws, or null if that can only be the engine's
 *     fault
 * @param dependsOnLeniency whether a call with so many arguments may give another result if lenient
 */
public record FunctionDefinition(
    String name,
    String signature,
    String help,
    String example,
    String result,
    @Nullable CellError failure,
    IntPredicate dependsOnLeniency,
    Binder binder)
    implements Extension {

  /** Makes the body for one call, which has {@code count} arguments. */
  @FunctionalInterface
  public interface Binder {
    FunctionBody bind(FunctionContext context, int count);
  }
}
