package dev.irefine.grid.format.csv;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers separated values. */
public final class CsvPlugin implements Plugin {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(CsvFormat.CSV, CsvFormat.TSV);
  }
}
