package dev.irefine.magics.commands.edit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.RowSample;
import dev.irefine.analysis.synthesis.Example;
import dev.irefine.analysis.synthesis.Synthesizer;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.date.IsoDates;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Numbers;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression that was learnt from examples, with the rows on which other good candidates give
 * something else.
 *
 * @param sampled how many rows were searched for {@code doubts}
 */
public record LearntColumn(
    List<String> from, Expression expression, List<Doubt> doubts, int sampled) {
  private static final int SAMPLE_ROWS = 2000;
  private static final int MAX_RIVALS = 6;
  private static final int MAX_DOUBTS = 5;

  /**
   * A row whose result the examples leave open.
   *
   * @param row its index in the table, from 0
   */
  public record Doubt(
      long row, List<@Nullable Object> inputs, String result, List<String> alternatives) {}

  /**
   * Refuses if no expression gives the examples.
   *
   * @param rows those that the new column will fill
   */
  public static LearntColumn of(
      GridState grid,
      RowSet rows,
      List<String> from,
      List<Example> examples,
      EvaluationContext evaluationContext) {
    List<Page.Line> lines =
        Page.of(grid.projecting(from), RowSample.of(rows, SAMPLE_ROWS).rows(), 0, Page.MAX_ROWS)
            .lines();
    List<List<@Nullable Object>> sample = lines.stream().map(Page.Line::cells).toList();
    var synthesizer = new Synthesizer(from, evaluationContext);
    List<Expression> candidates =
        synthesizer.learn(
            examples.stream().map(example -> typed(example, sample)).toList(), sample);
    if (candidates.isEmpty()) {
      throw new Refusal(
          "learn from the examples",
          "no expression was found that gives them all. Check them for slips, and that the input columns hold all that the result needs. If the result is a fixed word for each kind of row, give two examples of each word.");
    }
    List<List<String>> results =
        candidates.stream()
            .limit(1 + MAX_RIVALS)
            .map(candidate -> synthesizer.evaluate(candidate, sample))
            .toList();
    return new LearntColumn(from, candidates.get(0), doubts(lines, results), lines.size());
  }

  /** The plain magic that adds the same column. */
  public MagicText magic(String name) {
    return new MagicText("add-column", name).option("--from", from.get(0)).evaluating(expression);
  }

  public ObjectNode json() {
    ObjectNode json = JsonFields.object().put("expression", expression.code());
    ArrayNode array = json.putArray("doubts");
    for (Doubt doubt : doubts) {
      ObjectNode entry = array.addObject().put("row", doubt.row).put("result", doubt.result);
      entry.set("inputs", JsonFields.array(doubt.inputs.stream().map(Cells::label).toList()));
      entry.set("alternatives", JsonFields.array(doubt.alternatives));
    }
    return json;
  }

  /**
   * One row for each way in which the candidates fall into camps, so that each example settles
   * something new.
   */
  private static List<Doubt> doubts(List<Page.Line> lines, List<List<String>> results) {
    var doubts = new LinkedHashMap<List<Integer>, Doubt>();
    for (int i = 0; i < lines.size() && doubts.size() < MAX_DOUBTS; i++) {
      int line = i;
      List<String> given = results.stream().map(ofCandidate -> ofCandidate.get(line)).toList();
      List<String> others =
          given.stream().distinct().skip(1).filter(text -> !text.isEmpty()).limit(2).toList();
      if (!others.isEmpty()) {
        doubts.putIfAbsent(
            given.stream().map(given::indexOf).toList(),
            new Doubt(lines.get(i).index(), lines.get(i).cells(), given.get(0), others));
      }
    }
    return List.copyOf(doubts.values());
  }

  /** Examples are typed as text, but stand for cells, which may be numbers or dates. */
  private static Example typed(Example example, List<List<@Nullable Object>> sample) {
    var inputs = new ArrayList<@Nullable Object>();
    for (Object input : example.inputs()) {
      int column = inputs.size();
      List<Object> cells =
          sample.stream()
              .filter(row -> Cells.hasData(row.get(column)))
              .map(row -> requireNonNull(row.get(column)))
              .toList();
      inputs.add(input instanceof String text ? asCellAmong(cells, text) : input);
    }
    return new Example(inputs, example.output());
  }

  private static @Nullable Object asCellAmong(List<Object> cells, String text) {
    if (text.isEmpty()) {
      return null;
    }
    Object read =
        cells.stream().anyMatch(Number.class::isInstance)
            ? Numbers.parse(text)
            : cells.stream().anyMatch(OffsetDateTime.class::isInstance)
                ? IsoDates.read(text)
                : null;
    return cells.stream()
        .filter(cell -> Cells.label(cell).equals(text))
        .findFirst()
        .orElse(read == null ? text : read);
  }
}
