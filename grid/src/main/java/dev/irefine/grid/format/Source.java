package dev.irefine.grid.format;

import dev.irefine.grid.fault.Refusal;
import java.io.Serializable;

/** Bytes that any task can read at any position, and that are the same each time. */
public interface Source extends Serializable {
  /** How a message names it: a file name in quotes, or a phrase. */
  String label();

  long size();

  /** A copy of the range, which the caller may change. Refuses if the bytes are no longer there. */
  byte[] read(long from, long to);

  /** As much of the range as lies before the end. */
  default byte[] readUpTo(long from, long length) {
    return read(from, Math.min(size(), from + length));
  }

  /** A refusal to load it, for a reason and a remedy. */
  default Refusal refusal(String reason) {
    return new Refusal("load " + label(), reason);
  }
}
