package dev.irefine.formats.excel;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers Excel's workbooks. */
public final class ExcelPlugin implements Plugin {
  @Override
  public String name() {
    return "excel";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new XlsxFormat(), new XlsFormat(), new SpreadsheetMlFormat());
  }
}
