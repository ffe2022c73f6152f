package dev.irefine.model.cell;

import java.io.Serializable;

/** A failure as a value: it stays in its cell and cancels no other. */
public record CellError(String message) implements Serializable {
  @Override
  public String toString() {
    return message;
  }
}
