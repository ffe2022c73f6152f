package dev.irefine.magics.transcript;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.facet.FacetViews;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns steps into cells that make the same steps, with {@code %%apply} where no magic fits. */
public final class Transcript {
  private static final String CLOSE_FACETS = "%unfacet --all";

  private final List<String> cells = new ArrayList<>();
  private boolean facetsClosed;

  private Transcript() {}

  public static List<String> of(List<Step> steps) {
    var transcript = new Transcript();
    for (Step step : steps) {
      List<String> columns = step.before().columns().names();
      boolean readsMissing = !columns.containsAll(step.footprint().mentions());
      boolean lenient =
          readsMissing
              || (step.call().evaluationContext().lenient()
                  && step.operation().dependsOnLeniency());
      transcript.add(step.operation(), step.call().label(), columns, lenient);
    }
    return transcript.cells;
  }

  /** For a recipe, whose table is not known. */
  public static List<String> ofOperations(List<Operation> operations) {
    var transcript = new Transcript();
    operations.forEach(operation -> transcript.add(operation, null, List.of(), false));
    return transcript.cells;
  }

  /** Cells that restore a selection and its mode, run a magic, and then clear them again. */
  public static List<String> under(Selection selection, String magic) {
    var cells = new ArrayList<String>();
    selection.selecting().forEach(facet -> cells.add(FacetViews.write(facet).toString()));
    cells.add(magic);
    if (selection.selects()) {
      cells.add(CLOSE_FACETS);
    }
    if (selection.mode() == Mode.RECORDS) {
      cells.add(0, "%mode records");
      cells.add("%mode rows");
    }
    return cells;
  }

  private void add(
      Operation operation, @Nullable String label, List<String> columns, boolean lenient) {
    Optional<MagicText> magic = lenient ? Optional.empty() : MagicWriters.of(operation, columns);
    if (magic.isEmpty() || !addMagic(magic.get().when(label != null, "--label", label))) {
      var apply =
          new MagicText("%apply").when(lenient, "--lenient").when(label != null, "--label", label);
      cells.add(apply + "\n" + Recipe.write(List.of(operation)).strip());
    }
  }

  private boolean addMagic(MagicText magic) {
    Selection selection = magic.selection();
    magic.when(selection.mode() == Mode.RECORDS, "--mode", "records");
    Optional<String> condition = SelectionWriter.condition(selection, magic.column());
    if (!selection.selects() || condition.isPresent()) {
      condition.ifPresent(code -> magic.option("--where", code));
      cells.add(magic.toString());
      return true;
    }
    Optional<List<String>> facets = SelectionWriter.lines(selection);
    if (facets.isEmpty()) {
      return false;
    }
    String opening =
        Stream.concat(facetsClosed ? Stream.of() : Stream.of(CLOSE_FACETS), facets.get().stream())
            .collect(joining("\n"));
    List<String> parts = List.of(opening, magic.option("--selected").toString(), CLOSE_FACETS);
    cells.addAll(magic.isLine() ? List.of(String.join("\n", parts)) : parts);
    facetsClosed = true;
    return true;
  }
}
