package dev.irefine.grid.format.tree;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.format.text.Stretch;
import dev.irefine.grid.spark.Engine;
import java.util.List;
import java.util.Optional;

/**
 * One load of a document: finds the path of its records, reads them, and says what it did.
 *
 * @param kind the format, as the summary names it
 */
public record TreeLoad(
    Engine engine, LoadOptions options, String kind, TreeReader.Syntax syntax, Stretch whole) {
  public static final FormatOption RECORD_PATH =
      new FormatOption("--record-path PATH", "JSON, XML: where the records are, as in /data/items");
  public static final FormatOption OPENREFINE_NAMES =
      new FormatOption(
          "--openrefine-names", "JSON, XML: name and order columns as OpenRefine's recipes expect");

  private static final int GLANCED_STEPS = 64;

  /** Whether a text starts as a document of this syntax would. */
  public static boolean startsWell(TreeReader.Syntax syntax, Stretch text) {
    try {
      TreeReader in = syntax.open(text);
      for (int steps = 0, depth = 0; steps < GLANCED_STEPS && depth >= 0; steps++) {
        depth += in.next().depthChange();
      }
      return true;
    } catch (Refusal malformed) {
      return false;
    }
  }

  /** Reads one document, in one task. */
  public Loaded document() {
    var outline = new Outline(syntax.open(whole));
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
        : load(plan(outline, path), List.of(whole));
  }

  /** Reads a document from each line, in parallel. */
  public Loaded lines() {
    var outline = new Outline(syntax.open(whole));
    Plan plan = plan(outline, givenPath(outline).orElse(RecordPath.TOP));
    return load(
        plan, plan.isSplittable() ? whole.pieces(engine.settings().blockRows()) : List.of(whole));
  }

  private Orientation orientation(Outline outline) {
    Optional<Orientation> given = options.text(Orientation.OPTION).map(Orientation::named);
    if (given.isPresent() && (options.has(RECORD_PATH) || !outline.isObjectOfObjects())) {
      throw new Refusal(
          "load", "--orient is for one object of objects, with no --record-path. Leave it out.");
    }
    boolean open = !options.has(OPENREFINE_NAMES) && !options.has(RECORD_PATH);
    return given.orElseGet(() -> open ? outline.orientation() : Orientation.NONE);
  }

  /** As if the user had given the path, since there is no doubt of it. */
  private Loaded at(Outline outline, RecordPath path) {
    return new TreeLoad(engine, options.with(RECORD_PATH, path.toString()), kind, syntax, whole)
        .load(plan(outline, path), List.of(whole));
  }

  private Loaded transposed(Outline outline, TreeReader.Step column) {
    TreeReader.Syntax plain = syntax;
    return new TreeLoad(
            engine, options, kind, text -> new Transposed(plain.open(text), column), whole)
        .load(plan(outline, RecordPath.TOP), List.of(whole));
  }

  private Plan plan(Outline outline, RecordPath path) {
    boolean openRefine = options.has(OPENREFINE_NAMES);
    return new Plan(
        path,
        outline.rowDepth(path),
        !options.has(SharedOptions.NO_HEADER) && !path.isKeyed(),
        openRefine,
        /* numbered= */ false);
  }

  private Optional<RecordPath> givenPath(Outline outline) {
    Optional<RecordPath> given = options.text(RECORD_PATH).map(RecordPath::parse);
    if (given.isPresent() && outline.isComplete() && !outline.has(given.get())) {
      List<RecordPath> others =
          outline.candidates().stream().limit(5).map(Outline.Candidate::path).toList();
      throw new Refusal(
          "load",
          "it has nothing at %s. Try --record-path with %s."
              .formatted(given.get(), others.isEmpty() ? outline.likeliest() : Words.list(others)));
    }
    return given;
  }

  private Loaded load(Plan plan, List<Stretch> pieces) {
    String summary = kind + ", records at " + plan.path() + ", " + whole.text().encoding();
    var read =
        new StreamedTable(engine, options, summary)
            .surveyed(pieces.stream().map(piece -> survey(syntax, piece, plan)).toList());
    var table = new RecordTable(read.loaded(), read.findings(), plan);
    // Records with no field in common are rare, and numbering them all would need one task.
    return table.lacksKey()
        ? load(plan.withNumbers(), List.of(whole))
        : table.finish(options.has(RECORD_PATH));
  }

  private static StreamedTable.Survey<Findings> survey(
      TreeReader.Syntax syntax, Stretch piece, Plan plan) {
    return sink -> new RecordWalk(syntax.open(piece), plan, sink).read();
  }
}
