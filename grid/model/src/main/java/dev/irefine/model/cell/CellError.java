package dev.irefine.model.cell;

import java.io.Serializable;

/** An error stored as a cell's value. It does not affect any other cell. */
public record CellError(String message) implements Serializable {
  @Override
  public String toString() {
    return message;
  }
}
