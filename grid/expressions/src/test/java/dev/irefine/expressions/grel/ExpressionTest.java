package dev.irefine.expressions.grel;

import static dev.irefine.expressions.grel.FakeGrid.evaluate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.Samples;
import dev.irefine.expressions.grel.syntax.Parser;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
  @Test
  void keepsItsSourceAndReadsItWithOrWithoutAPrefix() {
    var expression = Expression.parse("grel: value ");
    assertThat(expression.source()).isEqualTo("grel: value ");
    assertThat(expression.code()).isEqualTo(" value ");
    assertThat(expression.isValue()).isTrue();
    assertThat(expression)
        .isEqualTo(Expression.parse("grel: value "))
        .isNotEqualTo(Expression.parse("value"));
    assertThat(Expression.parse("value.trim()").isValue()).isFalse();
    assertThat(evaluate("'jython:' + value", "x")).isEqualTo("jython:x");
  }

  @ParameterizedTest
  @CsvSource({"value, GREL", "GEL:value, GREL", "Jython:(, PYTHON", "1 + jython:, GREL"})
  void tellsALanguageByItsPrefixAlone(String source, Language language) {
    assertThat(Language.of(source)).isEqualTo(language);
  }

  @Test
  void refusesClojureByName() {
    assertThatThrownBy(() -> Expression.parse("clojure:value"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("clojure");
  }

  @Test
  void pointsAtAMistakeAndSuggestsAName() {
    assertThatThrownBy(() -> Expression.parse("grel:value\n  .toUpperCase()\n  .trim()"))
        .hasMessage(
            """
            Cannot read the expression: there is no function "toUpperCase" at line 2, column 4. \
            Did you mean "toUppercase"?
                .toUpperCase()
                 ^""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          ``                   # 1  # a value is missing
          value + 'abc         # 9  # never closes
          a == 1 && b          # 8  # Write and(a, b)
          value.isBlank()      # 7  # Write isBlank(input)
          if(a, b)             # 8  # Write if(test, then, otherwise)
          forEach(a, 'x', x)   # 12 # without quotes
          value.split(/a{/)    # 16 # regular expression is not valid
          trim(value           # 11 # ")" is missing
          value.split(“,”)     # 13 # straight quotes
          -rowIndex            # 2  # Write 0 - x
          """)
  void namesThePlaceAndTheRemedy(String source, int column, String advice) {
    assertThatThrownBy(() -> Expression.parse(source))
        .hasMessageContaining("column " + column + ".")
        .hasMessageContaining(advice);
  }

  @Test
  void showsOnlyTheNeighbourhoodOfAMistakeInALongLine() {
    assertThatThrownBy(() -> Expression.parse("1 + ".repeat(500) + "?" + " + 1".repeat(500)))
        .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(400).endsWith("^"));
  }

  @Test
  void tellsOfTextThatItIgnores() {
    assertThat(Expression.parse("value.trim()) + 1 ").ignoredText()).isEqualTo(") + 1");
    assertThat(Expression.parse("value.trim() \n").ignoredText()).isEmpty();
  }

  @Test
  void runsAndSerializesLongChains() {
    var sum = Expression.parse("0" + " + 1".repeat(20_000));
    var chain = Expression.parse("cells.v.value" + ".replace('a', 'b')".repeat(20_000));
    assertThat(new FakeGrid(List.of("v")).add("a").evaluate(SerializationUtils.clone(sum), "v"))
        .containsExactly(20_000L);
    assertThat(
            new FakeGrid(List.of("w"))
                .add("a")
                .evaluate(SerializationUtils.clone(chain).rename(Map.of("v", "w")), "w"))
        .containsExactly("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(1 * ", "if(false, 0, 0 + ", "coalesce(null, ", "with(1, x, "})
  void nestsToTheLimitAndNoFurther(String opener) {
    IntFunction<String> nest = depth -> opener.repeat(depth) + "7" + ")".repeat(depth);
    assertThat(evaluate(nest.apply(Parser.MAX_DEPTH), null)).isEqualTo(7L);
    assertThatThrownBy(() -> Expression.parse(nest.apply(Parser.MAX_DEPTH + 1)))
        .hasMessageContaining("nest more than " + Parser.MAX_DEPTH);
  }

  @Test
  void readsBackTheLiteralOfAnyText() {
    var random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String text = Samples.text(random, "a\\\"'\n\r\tnt/$ é\0", 8);
      assertThat(evaluate(GrelLiterals.string(text), null)).isEqualTo(text);
    }
  }
}
