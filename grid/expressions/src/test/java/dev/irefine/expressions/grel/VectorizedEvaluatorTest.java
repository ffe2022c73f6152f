package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the kernels decide is what the compiled expression gives. */
class VectorizedEvaluatorTest {
  private static final List<String> ALPHABETS =
      List.of("aB ,.", "aB1 ,\t", "aÉéß ,\u00a0.", "aΣσİıǆǅﬁK e\u0301\1", "a ,🙂𐐀語\u3000");

  private final Random random = new Random(22);

  @Test
  void randomExpressionsAgreeOnRandomText() {
    long decided = 0;
    for (int trial = 0; trial < 3000; trial++) {
      String alphabet = ALPHABETS.get(trial % ALPHABETS.size());
      var grid = new FakeGrid(List.of("v", "w"));
      grid.lenient = random.nextBoolean();
      for (int row = 0; row < 20; row++) {
        grid.add(cell(alphabet, 9), cell(alphabet, 2));
      }
      decided += assertAgree(trial % 4 == 0 ? test(alphabet, 2) : text(alphabet, 3), grid);
    }
    assertThat(decided).as("of 60,000 rows").isGreaterThan(20_000);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"toUppercase()", "toLowercase()", "toTitlecase()", "trim()"})
  void everyCharacterIsTreatedAlike(String method) {
    var grid = new FakeGrid(List.of("v", "w"));
    IntStream.range(0, 0x1_0000)
        .filter(letter -> !Character.isSurrogate((char) letter))
        .mapToObj(Character::toString)
        .forEach(letter -> grid.add(letter + "a" + letter + " " + letter, null));
    assertThat(assertAgree("value." + method, grid)).isGreaterThan(63_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "value.toNumber()",
        "value.trim(1)",
        "value.split(',')",
        "value.split(',', true)[0]",
        "value.replace(/a|b/, '')",
        "value.replace(/\\d/, '$0')",
        "value.replace('', 'x')",
        "value.toTitlecase('-')",
        "value + 1",
        "value < 'a'",
        "cells.w"
      })
  void otherExpressionsHaveNoKernel(String code) {
    assertThat(evaluate(code, new FakeGrid(List.of("v", "w")).add("a,1", "b"))).isEmpty();
  }

  @Test
  void aColumnOfMixedTypesIsLeftUndecided() {
    var grid = new FakeGrid(List.of("v", "w")).add("a", null).add(1L, null);
    assertThat(assertAgree("value.toUppercase()", grid)).isZero();
  }

  @Test
  void equalTextIsFoundInAVectorTooLargeForTheKernels() {
    String huge = "x".repeat((int) (VectorBudget.VECTOR_BYTES / 4));
    Vector before = Vectors.flat(new Object[] {"same", "old", huge});
    Vector after = Vectors.flat(new Object[] {"same", "new", "short"});
    assertThat(VectorizedEvaluator.rowsOfEqualText(before, after).stream()).containsExactly(0);
  }

  /** Returns how many rows were decided. */
  private static int assertAgree(String code, FakeGrid grid) {
    List<Object> expected = grid.evaluate(Expression.parse(code), "v");
    Vector results = evaluate(code, grid).orElseThrow(() -> new AssertionError(code));
    BitSet decided = Vectors.filledRows(results);
    assertThat(decided.stream().filter(row -> !results.get(row).equals(expected.get(row))))
        .as(() -> code + " on " + grid.rows.subList(0, Math.min(20, grid.rows.size())))
        .isEmpty();
    return decided.cardinality();
  }

  private static Optional<Vector> evaluate(String code, FakeGrid grid) {
    IntFunction<Vector> column =
        index -> Vectors.of(grid.rows.size(), row -> grid.rows.get(row).get(index));
    return Expression.parse(code)
        .evaluate(new VectorizedEvaluator(column.apply(0), Map.of("w", column.apply(1))));
  }

  private String cell(String alphabet, int longest) {
    return random.nextInt(10) == 0 ? null : Samples.text(random, alphabet, longest);
  }

  private String text(String alphabet, int depth) {
    if (depth == 0) {
      return pick("value", "value", "value", "cells.w.value", needle(alphabet));
    }
    String subject = text(alphabet, depth - 1);
    String replacement = GrelLiterals.string(Samples.text(random, alphabet, 2));
    return pick(
        subject + pick(".trim()", ".strip()", ".toUppercase()", ".toLowercase()", ".toTitlecase()"),
        subject + pick(".trim()", ".toTitlecase()"),
        subject + ".replace(" + needle(alphabet) + ", " + replacement + ")",
        subject + ".replace(" + pick("/\\s+/", "/[^a]/", "/[é,]+/i") + ", " + replacement + ")",
        subject + ".split(" + needle(alphabet) + ")[" + index() + "]",
        subject + pick(".substring(", ".slice(") + index() + pick("", ", " + index()) + ")",
        "(" + subject + " + " + text(alphabet, 0) + ")",
        "if(" + test(alphabet, 0) + ", " + subject + ", " + text(alphabet, 0) + ")");
  }

  private String test(String alphabet, int depth) {
    String subject = text(alphabet, depth);
    return pick(
        subject + pick(" == ", " != ") + text(alphabet, 0),
        subject + pick(".startsWith(", ".endsWith(", ".contains(") + needle(alphabet) + ")",
        pick("isBlank(", "isNonBlank(") + subject + ")");
  }

  private String needle(String alphabet) {
    String text = Samples.text(random, alphabet, 2);
    return GrelLiterals.string(text.isEmpty() ? "," : text);
  }

  private int index() {
    return random.nextInt(7) - 3;
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
