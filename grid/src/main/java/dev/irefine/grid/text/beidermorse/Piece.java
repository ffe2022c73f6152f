package dev.irefine.grid.text.beidermorse;

import org.jspecify.annotations.Nullable;

/**
 * What some rules give in turn.
 *
 * @param runs their letters, with a {@link Tape#STOP} in the place of each fork
 * @param forks the numbers of those forks
 * @param rest what did not fit, which is rare
 */
record Piece(Packed runs, Packed forks, @Nullable Piece rest) {
  static final Piece NONE = plain(Packed.NONE);

  static Piece plain(Packed letters) {
    return new Piece(letters, Packed.NONE, null);
  }

  static Piece fork(int number) {
    return new Piece(Tape.STOP, Packed.of(number), null);
  }

  Piece then(Piece next) {
    if (rest == null && runs.hasRoomFor(next.runs)) {
      return new Piece(runs.then(next.runs), forks.then(next.forks), next.rest);
    }
    return new Piece(runs, forks, rest == null ? next : rest.then(next));
  }
}
