package dev.irefine.grid.grel.function;

/**
 * A function and its documentation.
 *
 * @param signature a parameter that ends in {@code ?} is optional, and one in {@code ...} repeats
 * @param result what {@code example} gives, as a preview shows it
 */
public record Definition(
    String name, String signature, String help, String example, String result, Binder binder) {

  /** Makes the body for one call, which has {@code count} arguments. */
  @FunctionalInterface
  public interface Binder {
    Body bind(Host host, int count);
  }
}
