package dev.irefine.grid.io;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Phrases;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes a grid in a chosen format, to a file that appears whole or not at all. */
public final class Exports {
  private Exports() {}

  /** The caller rewords its refusals to name the file. */
  static Exported write(GridState grid, Exporter format, Path file, ExportOptions given) {
    ExportOptions options = given.named(String.valueOf(file.getFileName()));
    if (grid.columns().isEmpty()) {
      throw new Refusal("export", "the table has no columns. Undo the step that removed them.");
    }
    requireFitting(format, options);
    try (Draft draft = Draft.of(file)) {
      Exported exported = format.export(grid, draft, options);
      if (options.strict() && !exported.warnings().isEmpty()) {
        throw Refusal.underStrict(exported.warnings());
      }
      draft.publish();
      return exported;
    } catch (IOException e) {
      Interruption.check();
      throw new Refusal(
          "export",
          "writing failed ("
              + Phrases.cause(e)
              + "). Check that you may write there and that the disk has room.",
          e);
    }
  }

  private static void requireFitting(Exporter format, ExportOptions options) {
    List<String> foreign =
        options.own().keySet().stream()
            .filter(option -> !format.exportOptions().contains(option))
            .map(FormatOption::name)
            .sorted()
            .toList();
    if (!foreign.isEmpty()) {
      throw new Refusal(
          "export",
          "the format " + format.name() + " has no option " + foreign.get(0) + ". Leave it out.");
    } else if (options.compression() != Compression.NONE && !format.writesText()) {
      throw new Refusal(
          "export",
          "the format "
              + format.name()
              + " is not text, and packs itself. Leave out "
              + options.compression().suffix()
              + ".");
    }
  }
}
