package dev.irefine.magics.commands.history;

import dev.irefine.formats.text.TextFiles;
import dev.irefine.magics.commands.common.SourceGuard;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.history.HistoryGraph;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** {@code --graph}, of both a history and a recipe. */
final class GraphFile {
  static final Option GRAPH =
      Option.of("--graph PATH", "also save the graph of the steps, as a `.svg` or `.dot` file");

  private GraphFile() {}

  /** Writes the graph if {@code --graph} is given, and adds a note about it to the message. */
  static Message export(
      MagicContext context, Arguments arguments, HistoryGraph drawing, Message message) {
    if (!arguments.has(GRAPH)) {
      return message;
    }
    String name = arguments.required(GRAPH);
    String text =
        switch (FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT)) {
          case "svg" -> drawing.picture().document();
          case "dot", "gv" -> drawing.dot();
          default -> throw arguments.misuse("--graph takes a file that ends in .svg or .dot.");
        };
    if (context.output().needsReports()) {
      context.output().requireNoWarning(message.warnings());
      TextFiles.write(SourceGuard.target(context, name), text);
    }
    return message.noting(List.of("Wrote the graph to " + name + "."));
  }
}
