package dev.irefine.analysis.synthesis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.irefine.expressions.grel.Expression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SynthesizerTest {
  private static final List<String> FILES = List.of("text.txt", "numbers.txt", "dates.txt");

  @TestFactory
  @Tag("slow")
  Stream<DynamicTest> everyTaskIsLearntFromThreeExamples() throws IOException {
    var tasks = new ArrayList<ExampleTask>();
    for (String file : FILES) {
      tasks.addAll(ExampleTask.read(file));
    }
    return tasks.stream().map(task -> dynamicTest(task.name(), () -> assertLearnt(task)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " gives ",
      quoteCharacter = '`',
      textBlock =
          """
          Odile Varga => Varga ;; Tam Li Ng => Ng gives value.split(" ")[-1]
          7 => INV-007 ;; 123 => INV-123 gives "INV-" + value.toNumber().toString("%03d")
          23 => 20-24 ;; 40 => 40-44 gives with(floor(value.toNumber() / 5.0) * 5, x, x + "-" + (x + 4))
          4 Mar 2021 => Thu ;; 12/31/1999 => Fri gives value.toDate("d MMM yyyy", "M/d/yyyy").toString("EEE")
          Ely, UK => UK ;; Lyon => none ;; Graz => none gives if(isBlank(value), null, if(value.contains(","), value.split(", ")[-1], "none"))
          Ada | Lane => A. Lane ;; Cy | Moss => C. Moss gives value[0] + ". " + cells.b.value
          """)
  void theExpressionIsTheOneThatAPersonWouldWrite(String rows, String code) {
    assertThat(ExampleTask.of("", rows).attempt(3).code()).isEqualTo(code);
  }

  @Test
  void theColumnDecidesTheOrderOfDayAndMonth() {
    ExampleTask task =
        ExampleTask.of(
            "", "03/03/2021 => 2021-03-03 ;; 25/04/2021 => 2021-04-25 ;; 01/02/2021 => 2021-02-01");
    assertThat(task.attempt(1).wrong()).isEmpty();
  }

  @Test
  void aDateWithoutAYearGetsNone() {
    ExampleTask task =
        ExampleTask.of("", "4 Mar 2021 => 2021-03-04 ;; 12 June => ;; 1/13/2020 => 2020-01-13");
    assertThat(task.attempt(1).wrong()).isEmpty();
  }

  @Test
  void unrelatedOutputsAreNotMemorised() {
    ExampleTask task = ExampleTask.of("", "Paris => France ;; Rome => Italy ;; Kyoto 7 => Japan");
    assertThat(task.synthesizer().learn(task.rows(), task.inputs())).isEmpty();
  }

  /** Quotes, backslashes and the characters of regular expressions must stay text. */
  @Test
  @Tag("slow")
  void whateverIsLearntFromOddTextGivesTheExamples() {
    var random = new Random(3);
    int learnt = 0;
    for (int round = 0; round < 60; round++) {
      var examples = new ArrayList<Example>();
      String suffix = oddText(random);
      for (int i = 0; i <= round % 3; i++) {
        String input = i + oddText(random);
        examples.add(
            new Example(List.of(input), round % 2 == 0 ? input + suffix : oddText(random)));
      }
      var task = new ExampleTask("", examples);
      for (Expression expression : task.synthesizer().learn(examples, task.inputs())) {
        assertThat(task.synthesizer().evaluate(expression, task.inputs()))
            .isEqualTo(examples.stream().map(Example::output).toList());
        learnt++;
      }
    }
    assertThat(learnt).isGreaterThanOrEqualTo(30);
  }

  private static String oddText(Random random) {
    List<String> pieces =
        List.of(
            "\"", "'", "\\", "/", "$", "[", "(", "{", "*", "\n", "\t", " ", "😀", "İ", "a", "May",
            "12", "0", ":", ".", "-", "%", "٣", "2021");
    return random
        .ints(1 + random.nextInt(6), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(joining());
  }

  private static void assertLearnt(ExampleTask task) {
    ExampleTask.Attempt attempt = task.attempt(3);
    assertThat(attempt.wrong()).as(attempt.code()).isEmpty();
  }
}
