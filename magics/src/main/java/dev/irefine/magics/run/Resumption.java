package dev.irefine.magics.run;

/**
 * What {@code %redo} asks of the parked statements.
 *
 * @param position how many steps are to be applied; beyond any for all of them
 */
public record Resumption(int position, boolean discards) {
  public static final Resumption ALL = new Resumption(Integer.MAX_VALUE, false);
  public static final Resumption DISCARD = new Resumption(0, true);
}
