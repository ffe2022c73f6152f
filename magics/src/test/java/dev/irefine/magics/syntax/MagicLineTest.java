package dev.irefine.magics.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MagicLineTest {
  private static final Map<String, Object> PARAMETERS = Map.of("p", "--all of it");

  @Test
  void quotesGroupOnlyAtTheStartAndBackslashesAreLiteral() {
    assertThat(values("O'Brien 'it''s' \"a \"\"b\"\"\" C:\\tmp\\ -5 a#b # gone"))
        .containsExactly("O'Brien", "it's", "a \"b\"", "C:\\tmp\\", "-5", "a#b");
  }

  @Test
  void aQuotedOrExpandedWordIsAlwaysData() {
    MagicLine line =
        MagicLine.split("--real \"--all\" \"=\" '#' ${p} '${p}' \"${p}\" = a # ${p}", PARAMETERS);
    assertThat(line.words().stream().filter(Word::isOption).map(Word::text))
        .containsExactly("--real");
    assertThat(line.words().stream().skip(1).map(Word::text))
        .containsExactly("--all", "=", "#", "--all of it", "${p}", "--all of it");
    assertThat(line.expression()).isEqualTo("a # ${p}");
  }

  @Test
  void jsonReadsOneValueWithItsSpaces() {
    assertThat(
            values(
                "json:3 json:2.5 json:null json:true json:\"a \\n b\" json:{\"error\": \"no\"} 'json:3'"))
        .containsExactly(3L, 2.5, null, true, "a \n b", new CellError("no"), "json:3");
    assertThatThrownBy(() -> values("json:nope")).isInstanceOf(Refusal.class);
  }

  @Test
  void anyTextIsSpelledSoThatItReadsBack() {
    var random = new Random(3);
    List<String> pieces =
        List.of(
            "a", " ", "'", "\"", "--", "=", "#", "json:", "${p}", "\\", "\n", "\u00a0", "\u2028",
            "🙂", "%");
    for (int trial = 0; trial < 2000; trial++) {
      String text =
          random.ints(random.nextInt(5), 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      assertThat(MagicLine.split(Word.quote(text) + " end", PARAMETERS).words())
          .containsExactly(new Word(text, false), new Word("end", false));
    }
  }

  @Test
  void jsonExpandsParametersAndKeepsThemWithinTheirStrings() {
    MagicLine line =
        MagicLine.split("json:${n} json:\"a\\n${q}\" end", Map.of("n", 3L, "q", "\" \\"));
    assertThat(line.words().stream().map(Word::value)).containsExactly(3L, "a\n\" \\", "end");
  }

  @Test
  void onlyAnUnquotedWordBeforeAnyCommentOrExpressionIsAnOption() {
    assertThat(
            MagicLine.unexpanded("--a json:${n} '--b' ${unset} --c = x --d").words().stream()
                .filter(Word::isOption)
                .map(Word::text))
        .containsExactly("--a", "--c");
    assertThat(
            MagicLine.unexpanded("x # --merge").words().stream()
                .filter(Word::isOption)
                .map(Word::text))
        .isEmpty();
  }

  private static List<Object> values(String line) {
    return MagicLine.split(line, PARAMETERS).words().stream().map(Word::value).toList();
  }
}
