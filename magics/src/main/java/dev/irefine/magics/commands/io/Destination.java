package dev.irefine.magics.commands.io;

import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.platform.Delivered;
import dev.irefine.grid.platform.Delivery;
import dev.irefine.grid.platform.Outgoing;
import dev.irefine.grid.plugin.Extension;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.syntax.Arguments;
import java.util.List;

/** A kind of server that {@code %export} can write to. */
public interface Destination extends Extension {
  /** The scheme that its addresses start with, in lower case and without the colon. */
  @Override
  String name();

  /** The options that it takes. Any other is refused. */
  List<FormatOption> options();

  Delivered export(Job job);

  /**
   * One export.
   *
   * @param columns those that the user chose
   */
  record Job(
      Context context,
      Arguments arguments,
      Outgoing outgoing,
      List<String> columns,
      ExportOptions options) {
    public String address() {
      return arguments.operand(0);
    }

    /** Sends the rows from Spark's tasks, and shows how far that has come. */
    public Delivery delivery() {
      long rows = outgoing.rows().count();
      return new Delivery(
          outgoing, options, done -> context.progress().report("Rows written", done, rows));
    }
  }
}
