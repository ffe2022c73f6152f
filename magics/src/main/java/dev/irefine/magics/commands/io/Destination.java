package dev.irefine.magics.commands.io;

import dev.irefine.connectors.common.ExportRows;
import dev.irefine.connectors.common.ServerWrite;
import dev.irefine.connectors.common.WriteResult;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.model.plugin.Extension;
import java.util.List;

/** A kind of server that {@code %export} can write to. */
public interface Destination extends Extension {
  /** The scheme that its addresses start with, in lower case and without the colon. */
  @Override
  String name();

  /** The options that it takes. Any other is refused. */
  List<FormatOption> options();

  WriteResult export(Job job);

  /**
   * One export.
   *
   * @param columns those that the user chose
   */
  record Job(
      MagicContext context,
      Arguments arguments,
      ExportRows exportRows,
      List<String> columns,
      ExportOptions options) {
    public String address() {
      return arguments.operand(0);
    }

    /** Sends the rows from Spark's tasks, and shows how far that has come. */
    public ServerWrite delivery() {
      long rows = exportRows.rows().count();
      return new ServerWrite(
          exportRows, options, done -> context.progress().report("Rows written", done, rows));
    }
  }
}
