package dev.irefine.connectors.common;

import static java.util.Objects.requireNonNull;

import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.model.error.Words;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over the rows in one block of {@link ExportRows#toGrid}, and collects warnings about
 * them.
 */
public final class ExportCursor {
  private static final int EXAMPLE_LENGTH = 60;

  private final RowBlock block;
  private final ExportWarnings exportWarnings;
  private int position = -1;

  public ExportCursor(RowBlock block, ExportWarnings exportWarnings) {
    this.block = block;
    this.exportWarnings = exportWarnings;
  }

  /** Moves to the next row, if there is one. */
  public boolean advance() {
    int next = block.rows().nextSetBit(position + 1);
    position = Math.max(position, next);
    return next >= 0;
  }

  /** The row's number in its table, from 1. */
  public long number() {
    return (Long) requireNonNull(block.cell(position, 0)) + 1;
  }

  public @Nullable Object cell(int column) {
    return block.cell(position, column + 1);
  }

  /** The cell with any reconciliation data. */
  public @Nullable Object whole(int column) {
    return block.columns().get(column + 1).whole(position);
  }

  /** Adds a warning about the current row. The example may be empty. */
  public void warn(ExportWarnings.Kind kind, String example) {
    exportWarnings.add(kind, () -> "See row " + Words.number(number()) + quote(example) + ".");
  }

  private static String quote(String example) {
    return example.isEmpty() ? "" : ": \"" + StringUtils.abbreviate(example, EXAMPLE_LENGTH) + '"';
  }
}
