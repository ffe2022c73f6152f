package dev.irefine.magics.commands;

import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.io.Formats;
import dev.irefine.grid.state.GridState;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.workflow.project.Project;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** {@code %load} and {@code %%load}. */
public final class LoadMagic {
  private static final String PASTED = "pasted";

  private static final Option AS = Option.of("--as NAME", "the project's name, if not the file's");

  public static final Magic MAGIC =
      Magic.of(
              "load [PATH]",
              "Starts a project from a file, or with `%%load` from a table pasted below.")
          .options(AS)
          .options(Formats.loadOptions().stream().map(LoadMagic::option).toList())
          .taking(Body.TEXT)
          .example("%load orders.csv --trim")
          .does(LoadMagic::load);

  private LoadMagic() {}

  private static void load(Context context, Arguments arguments) {
    String pasted = arguments.body();
    if (arguments.operands().isEmpty() == (pasted == null)) {
      throw arguments.misuse("it takes either a path, or a table below %%load.");
    }
    LoadOptions options = options(arguments);
    if (pasted != null) {
      Loaded loaded =
          context.once(
              options, Loaded.class, () -> Formats.loadText(context.engine(), pasted, options));
      open(context, arguments.text(AS).orElse(PASTED), PASTED, loaded);
    } else if (arguments.operand(0).matches("[A-Za-z][\\w+.-]+://.*")) {
      String address = arguments.operand(0);
      Loaded loaded =
          context.once(
              List.of(address, options),
              Loaded.class,
              () -> Formats.loadAddress(context.engine(), address, options));
      open(context, arguments.text(AS).orElse(FilenameUtils.getBaseName(address)), address, loaded);
    } else {
      Path file = context.path(arguments.operand(0));
      // A replay reads the file again only if it has changed.
      List<Object> reading =
          List.of(file, options, file.toFile().lastModified(), file.toFile().length());
      Loaded loaded =
          context.once(reading, Loaded.class, () -> Formats.load(context.engine(), file, options));
      String stem = FilenameUtils.getBaseName(file.toString());
      open(
          context,
          arguments.text(AS).orElse(stem),
          file.toAbsolutePath().normalize().toString(),
          loaded);
    }
  }

  static void warnOfReplacing(Context context, String name, String source) {
    Project replaced = context.workspace().projects().get(name);
    if (replaced != null && !replaced.source().equals(source)) {
      context.warn(
          "This replaces the project "
              + name
              + ", which came from "
              + replaced.source()
              + ". To keep both, use --as NAME.");
    }
  }

  static void open(Context context, String name, String source, Loaded loaded) {
    warnOfReplacing(context, name, source);
    GridState grid = loaded.grid();
    context.open(Project.of(name, source, grid));
    String headline =
        "Loaded "
            + name
            + ": "
            + Words.count(grid.rows().count(), "row")
            + ", "
            + Words.count(grid.columns().size(), "column")
            + " ("
            + loaded.summary()
            + ")";
    context.show(
        new Message(headline, loaded.notes(), loaded.warnings()),
        message -> TableView.of(grid, grid.rows(), 0, LookMagics.PAGE_ROWS).under(message));
  }

  private static LoadOptions options(Arguments arguments) {
    LoadOptions options = LoadOptions.DEFAULT;
    for (FormatOption each : Formats.loadOptions()) {
      if (arguments.has(option(each))) {
        options = options.with(each, arguments.texts(option(each)).toArray(String[]::new));
      }
    }
    return options;
  }

  private static Option option(FormatOption option) {
    return Option.of(option.usage(), option.help());
  }
}
