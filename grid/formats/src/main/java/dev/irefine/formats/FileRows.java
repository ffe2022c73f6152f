package dev.irefine.formats;

import dev.irefine.engine.rows.BlockCoalescer;
import dev.irefine.engine.state.GridState;

/** The rows of one file among several, which was read either alone or in a batch of small files. */
sealed interface FileRows {
  FileSummary summary();

  void addTo(BlockCoalescer rows);

  record Alone(FileSummary summary, GridState grid) implements FileRows {
    @Override
    public void addTo(BlockCoalescer rows) {
      rows.add(grid);
    }
  }

  /** Its rows may come with those of a later file. */
  record Batched(SmallFiles batch, SmallFiles.Loaded file) implements FileRows {
    @Override
    public FileSummary summary() {
      return file.summary();
    }

    @Override
    public void addTo(BlockCoalescer rows) {
      file.receipts().forEach(page -> rows.add(batch.pages(), page));
    }
  }
}
