package dev.irefine.formats.csv;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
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
