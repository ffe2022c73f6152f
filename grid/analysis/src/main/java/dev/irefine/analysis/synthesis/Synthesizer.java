package dev.irefine.analysis.synthesis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.irefine.expressions.evaluation.ConstantEvaluator;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Learns an expression from examples. The same arguments always give the same result. */
public final class Synthesizer {
  public static final int MAX_EXAMPLES = 30;
  public static final int MAX_COLUMNS = 8;
  public static final int MAX_INPUT_LENGTH = 1000;
  public static final int MAX_OUTPUT_LENGTH = 300;

  /** How many of the table's rows help to rank, and how much text they may have in all. */
  private static final int RANKING_ROWS = 32;

  private static final int RANKING_CHARACTERS = 2500;

  /** A program that costs this little more than the best is a good candidate too. */
  private static final double CLOSE_COST = 1;

  private final List<String> names;
  private final EvaluationContext context;

  /**
   * A synthesizer for some columns of one table.
   *
   * @param names of the input columns. In the expression, {@code value} is the first
   */
  public Synthesizer(List<String> names, EvaluationContext context) {
    this.names = List.copyOf(names);
    this.context = context;
  }

  /**
   * The good expressions that give every example, the best first. Each has been evaluated on the
   * examples. The list is empty if none was found.
   *
   * @param rows some rows of the input columns, which help to rank
   */
  public List<Expression> learn(List<Example> examples, List<List<@Nullable Object>> rows) {
    requireLearnable(examples);
    var all = new ArrayList<>(examples.stream().map(Example::inputs).toList());
    all.addAll(varied(rows));
    var pool = new FormulaPool(context);
    var columns = new ArrayList<InputColumn>();
    for (int i = 0; i < names.size(); i++) {
      String code = i == 0 ? "value" : InputColumn.reference(names.get(i));
      columns.add(InputColumn.of(pool, code, column(all, i), examples.size()));
    }
    List<Program> programs =
        new ProgramSearch(
                columns,
                examples.stream().map(Example::output).toList(),
                pool,
                (code, some) -> gives(code, some.stream().map(examples::get).toList()))
            .run(
                IntStream.range(0, examples.size()).boxed().toList(),
                IntStream.range(examples.size(), all.size()).boxed().toList());
    List<Program> checked =
        programs.stream().filter(program -> gives(program.code(), examples)).toList();
    return checked.stream()
        .filter(program -> program.cost() <= checked.get(0).cost() + CLOSE_COST)
        .map(program -> Expression.parse(keepingBlanks(program, examples)))
        .toList();
  }

  /** The labels of the cells that an expression gives for some rows. A failure gives a blank. */
  public List<String> evaluate(Expression expression, List<List<@Nullable Object>> rows) {
    var columns = new LinkedHashMap<String, Vector>();
    for (int i = 0; i < names.size(); i++) {
      columns.put(names.get(i), Vectors.flat(column(rows, i).toArray()));
    }
    return ConstantEvaluator.evaluate(
            expression, requireNonNull(columns.get(names.get(0))), columns, context)
        .stream()
        .map(EvaluationResults::toCell)
        .map(cell -> Cells.hasData(cell) ? Cells.label(cell) : "")
        .toList();
  }

  /** A blank input gives a blank, unless an example says otherwise. */
  private String keepingBlanks(Program program, List<Example> examples) {
    List<@Nullable Object> blank = Collections.nCopies(names.size(), null);
    boolean needsGuard =
        names.size() == 1
            && program.readsInput()
            && examples.stream().noneMatch(example -> Cells.isBlank(example.inputs().get(0)))
            && !gives(program.code(), List.of(new Example(blank, "")));
    return needsGuard ? "if(isBlank(value), null, " + program.code() + ")" : program.code();
  }

  private boolean gives(String code, List<Example> examples) {
    return evaluate(Expression.parse(code), examples.stream().map(Example::inputs).toList())
        .equals(examples.stream().map(Example::output).toList());
  }

  private void requireLearnable(List<Example> examples) {
    var outputs = new HashMap<List<String>, String>();
    require(
        examples.size() <= MAX_EXAMPLES,
        "there are more than " + MAX_EXAMPLES + ". Keep one or two of each kind.");
    require(
        names.size() <= MAX_COLUMNS,
        "they read more than " + MAX_COLUMNS + " columns. Name only those that the result needs.");
    for (Example example : examples) {
      List<String> inputs = example.inputs().stream().map(Cells::label).toList();
      require(
          !isLong(example.inputs()) && example.output().length() <= MAX_OUTPUT_LENGTH,
          "an input may have %s characters and an output %d, and one is longer. Choose a shorter example."
              .formatted(Words.number(MAX_INPUT_LENGTH), MAX_OUTPUT_LENGTH));
      String earlier = outputs.put(inputs, example.output());
      require(
          earlier == null || earlier.equals(example.output()),
          "\"%s\" is to give both \"%s\" and \"%s\". Keep one of the two, or use another column that tells them apart."
              .formatted(String.join("\", \"", inputs), earlier, example.output()));
    }
  }

  private static void require(boolean holds, String reason) {
    if (!holds) {
      throw new Refusal("learn from the examples", reason);
    }
  }

  /** A few rows, taken from each shape of input in turn, so that rare shapes are among them. */
  private static List<List<@Nullable Object>> varied(List<List<@Nullable Object>> rows) {
    Map<String, List<List<@Nullable Object>>> byShape =
        rows.stream()
            .filter(row -> row.stream().anyMatch(Cells::hasData) && !isLong(row))
            .collect(
                groupingBy(
                    row ->
                        Tokens.shape(
                            StringUtils.left(
                                row.stream().map(Cells::label).collect(joining("\t")), 80)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    var varied = new ArrayList<List<@Nullable Object>>();
    int characters = 0;
    for (int turn = 0; turn < RANKING_ROWS; turn++) {
      for (List<List<@Nullable Object>> alike : byShape.values()) {
        if (turn < alike.size()
            && varied.size() < RANKING_ROWS
            && characters < RANKING_CHARACTERS) {
          // Neighbouring rows are often alike, so the picks are spread out.
          List<@Nullable Object> row = alike.get(turn * Math.max(1, alike.size() / RANKING_ROWS));
          varied.add(row);
          characters += row.stream().mapToInt(cell -> Cells.label(cell).length()).sum();
        }
      }
    }
    return varied;
  }

  private static boolean isLong(List<@Nullable Object> row) {
    return row.stream().anyMatch(cell -> Cells.label(cell).length() > MAX_INPUT_LENGTH);
  }

  private static List<@Nullable Object> column(List<List<@Nullable Object>> rows, int index) {
    return Lists.transform(rows, row -> row.get(index));
  }
}
