package dev.irefine.formats.tree;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.stream.StreamedTable;
import dev.irefine.formats.text.LineRange;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.Optional;

/**
 * Loads a JSON or XML document: detects the path of its records, reads them, and adds notes.
 *
 * @param kind the format's name in the summary
 */
public record TreeLoad(
    Engine engine, LoadOptions options, String kind, TreeReader.Syntax syntax, LineRange whole) {
  public static final FormatOption RECORD_PATH =
      new FormatOption(
          "--record-path PATH",
          "JSON, XML: where the records are in the file, such as `/data/items`");
  public static final FormatOption OPENREFINE_NAMES =
      new FormatOption(
          "--openrefine-names", "JSON, XML: name and order columns as OpenRefine's recipes expect");

  private static final int CHECKED_STEPS = 64;

  /** Whether the start of a text parses in this syntax. */
  public static boolean startsValidly(TreeReader.Syntax syntax, LineRange text) {
    try {
      TreeReader in = syntax.open(text);
      for (int steps = 0, depth = 0; steps < CHECKED_STEPS && depth >= 0; steps++) {
        depth += in.next().depthChange();
      }
      return true;
    } catch (Refusal malformed) {
      return false;
    }
  }

  /** Reads one document, in one task. */
  public LoadResult document() {
    var outline = new DocumentOutline(syntax.open(whole));
    boolean ownLayout = !options.has(OPENREFINE_NAMES);
    Orientation orientation = orientation(outline);
    if (orientation == Orientation.COLUMNS) {
      return transposed(outline, TreeReader.Step.OBJECT);
    } else if (orientation == Orientation.INDEX) {
      return at(outline, RecordPath.TOP.then(RecordPath.ANY));
    } else if (ownLayout && !options.has(RECORD_PATH) && outline.hasLabelledData()) {
      return at(outline, RecordPath.DATA);
    }
    RecordPath path = givenPath(outline).orElseGet(outline::likeliest);
    return ownLayout && outline.hasListedColumns() && path.equals(RecordPath.TOP)
        ? transposed(outline, TreeReader.Step.LIST)
        : load(layout(outline, path), List.of(whole));
  }

  /** Reads a document from each line, in parallel. */
  public LoadResult lines() {
    var outline = new DocumentOutline(syntax.open(whole));
    RecordLayout layout = layout(outline, givenPath(outline).orElse(RecordPath.TOP));
    return load(
        layout,
        layout.isSplittable() ? whole.pieces(engine.settings().blockRows()) : List.of(whole));
  }

  private Orientation orientation(DocumentOutline outline) {
    Optional<Orientation> given = options.text(Orientation.OPTION).map(Orientation::named);
    if (given.isPresent() && (options.has(RECORD_PATH) || !outline.isObjectOfObjects())) {
      throw new Refusal(
          "load", "--orient is for one object of objects, with no --record-path. Leave it out.");
    }
    boolean open = !options.has(OPENREFINE_NAMES) && !options.has(RECORD_PATH);
    return given.orElseGet(() -> open ? outline.orientation() : Orientation.NONE);
  }

  /** Loads as if the user had given this path, so that values outside it cause no warning. */
  private LoadResult at(DocumentOutline outline, RecordPath path) {
    return new TreeLoad(engine, options.with(RECORD_PATH, path.toString()), kind, syntax, whole)
        .load(layout(outline, path), List.of(whole));
  }

  private LoadResult transposed(DocumentOutline outline, TreeReader.Step column) {
    TreeReader.Syntax plain = syntax;
    return new TreeLoad(
            engine, options, kind, text -> new TransposingReader(plain.open(text), column), whole)
        .load(layout(outline, RecordPath.TOP), List.of(whole));
  }

  private RecordLayout layout(DocumentOutline outline, RecordPath path) {
    boolean openRefine = options.has(OPENREFINE_NAMES);
    return new RecordLayout(
        path,
        outline.rowDepth(path),
        !options.has(SharedOptions.NO_HEADER) && !path.isKeyed(),
        openRefine,
        /* numbered= */ false);
  }

  private Optional<RecordPath> givenPath(DocumentOutline outline) {
    Optional<RecordPath> given = options.text(RECORD_PATH).map(RecordPath::parse);
    if (given.isPresent() && outline.isComplete() && !outline.has(given.get())) {
      List<RecordPath> others =
          outline.candidates().stream().limit(5).map(DocumentOutline.Candidate::path).toList();
      throw new Refusal(
          "load",
          "it has nothing at %s. Try --record-path with %s."
              .formatted(given.get(), others.isEmpty() ? outline.likeliest() : Words.list(others)));
    }
    return given;
  }

  private LoadResult load(RecordLayout layout, List<LineRange> pieces) {
    String summary = kind + ", records at " + layout.path() + ", " + whole.text().encoding();
    var read =
        new StreamedTable(engine, options, summary)
            .withReports(
                pieces.stream().map(piece -> recordStream(syntax, piece, layout)).toList());
    var table = new TreeResults(read.loaded(), read.reports(), layout);
    // Numbering records needs a single task, so it is a second pass, made only when there is no
    // key.
    return table.lacksKey()
        ? load(layout.withNumbers(), List.of(whole))
        : table.finish(options.has(RECORD_PATH));
  }

  private static StreamedTable.ReportingStream<TreeSummary> recordStream(
      TreeReader.Syntax syntax, LineRange piece, RecordLayout layout) {
    return sink -> new RecordWalker(syntax.open(piece), layout, sink).read();
  }
}
