package dev.irefine.magics.commands;

import dev.irefine.grid.fault.Words;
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
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** {@code %load} and {@code %%load}. */
public final class LoadMagic {
  private static final String PASTED = "pasted";

  private static final Option AS = Option.of("--as NAME", "the project's name, if not the file's");
  private static final Option FORMAT =
      Option.of("--format NAME", "the format, if the extension does not say");
  static final Option SEPARATOR =
      Option.of("--separator CHARACTER", "what stands between fields; `tab` for a tab");
  private static final Option ENCODING =
      Option.of("--encoding NAME", "such as utf-8 or windows-1252");
  private static final Option HEADER_ROW =
      Option.of("--header-row N", "the row of column names, from 1");
  private static final Option NO_HEADER = Option.of("--no-header", "every row is data");
  private static final Option KEEP_BLANK_ROWS =
      Option.of("--keep-blank-rows", "keep rows of empty fields");
  private static final Option TRIM = Option.of("--trim", "remove white space around each cell");
  private static final Option GUESS_TYPES =
      Option.of("--guess-types", "read numbers as numbers, where that loses nothing");
  private static final Option LIMIT = Option.of("--limit N", "only the first N rows");

  public static final Magic MAGIC =
      Magic.of(
              "load [PATH]",
              "Starts a project from a file, or with `%%load` from a table pasted below.")
          .options(
              AS,
              FORMAT,
              SEPARATOR,
              ENCODING,
              HEADER_ROW,
              NO_HEADER,
              KEEP_BLANK_ROWS,
              TRIM,
              GUESS_TYPES,
              LIMIT)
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

  private static void open(Context context, String name, String source, Loaded loaded) {
    Project replaced = context.workspace().projects().get(name);
    if (replaced != null && !replaced.source().equals(source)) {
      context.warn(
          "This replaces the project "
              + name
              + ", which came from "
              + replaced.source()
              + ". To keep both, use --as NAME.");
    }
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
    if (arguments.has(NO_HEADER) && arguments.has(HEADER_ROW)) {
      throw arguments.misuse("--no-header and --header-row contradict each other. Keep one.");
    }
    LoadOptions options = LoadOptions.DEFAULT;
    options = arguments.text(FORMAT).map(options::format).orElse(options);
    options = separator(arguments).map(options::separator).orElse(options);
    options = arguments.text(ENCODING).map(options::encoding).orElse(options);
    options =
        arguments
            .number(HEADER_ROW, 1, Integer.MAX_VALUE)
            .map(Long::intValue)
            .map(options::headerRow)
            .orElse(options);
    options = arguments.number(LIMIT, 0, Long.MAX_VALUE).map(options::limit).orElse(options);
    options = arguments.has(NO_HEADER) ? options.noHeader() : options;
    options = arguments.has(KEEP_BLANK_ROWS) ? options.keepBlankRows() : options;
    options = arguments.has(TRIM) ? options.trim() : options;
    return arguments.has(GUESS_TYPES) ? options.guessTypes() : options;
  }

  static Optional<String> separator(Arguments arguments) {
    return arguments
        .text(SEPARATOR)
        .map(text -> text.equals("tab") || text.equals("\\t") ? "\t" : text);
  }
}
