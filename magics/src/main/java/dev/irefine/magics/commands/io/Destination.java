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
  /** The URL scheme of its addresses, in lower case and without the colon. */
  @Override
  String name();

  /** The options that this destination accepts. Any other option is refused. */
  List<FormatOption> options();

  WriteResult export(Job job);

  /**
   * One export to a server.
   *
   * @param columns the columns that the user chose to export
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

    /** A write that sends the rows from Spark's tasks, and reports its progress in the cell. */
    public ServerWrite serverWrite() {
      long rows = exportRows.rows().count();
      return new ServerWrite(
          exportRows, options, done -> context.progress().report("Rows written", done, rows));
    }
  }
}
