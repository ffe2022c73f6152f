package dev.irefine.analysis.synthesis;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows with their right outputs. The first wrong row becomes the next example, as a user's would.
 */
record ExampleTask(String name, List<Example> rows) {
  /** In a file, a line with # names a task. The next has its rows, as {@code a | b => c ;; …}. */
  static List<ExampleTask> read(String file) throws IOException {
    List<String> lines =
        Resources.readLines(Resources.getResource("by-example/" + file), StandardCharsets.UTF_8);
    return Lists.partition(lines, 2).stream()
        .map(pair -> of(pair.get(0).substring(2), pair.get(1)))
        .toList();
  }

  static ExampleTask of(String name, String line) {
    var rows = new ArrayList<Example>();
    for (String row : line.split(" ;; ", -1)) {
      String[] sides = row.split(" => ?", -1);
      List<Object> inputs =
          Stream.of(sides[0].split(" \\| ", -1))
              .<Object>map(cell -> cell.isEmpty() ? null : cell)
              .toList();
      rows.add(new Example(inputs, sides[1]));
    }
    return new ExampleTask(name, rows);
  }

  Synthesizer synthesizer() {
    List<String> names = List.of("a", "b", "c").subList(0, rows.get(0).inputs().size());
    return new Synthesizer(
        names, EvaluationContext.alone("").at(OffsetDateTime.parse("2025-01-01T00:00Z"), 0));
  }

  List<List<Object>> inputs() {
    return rows.stream().map(Example::inputs).toList();
  }

  /** The last expression tried, and the rows that it gets wrong. */
  Attempt attempt(int mostExamples) {
    var given = new ArrayList<>(List.of(rows.get(0)));
    while (true) {
      List<Expression> learnt = synthesizer().learn(given, inputs());
      if (learnt.isEmpty()) {
        return new Attempt("nothing", given.size(), rows);
      }
      List<String> results = synthesizer().evaluate(learnt.get(0), inputs());
      List<Example> wrong =
          IntStream.range(0, rows.size())
              .filter(i -> !results.get(i).equals(rows.get(i).output()))
              .mapToObj(rows::get)
              .toList();
      if (wrong.isEmpty() || given.size() == mostExamples) {
        return new Attempt(learnt.get(0).code(), given.size(), wrong);
      }
      given.add(wrong.get(0));
    }
  }

  record Attempt(String code, int examples, List<Example> wrong) {}
}
