package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.expressions.grel.GrelReference.Entry;
import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Control;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
  private static final Path MANUAL = Path.of("../../docs/grel.md");
  private static final String START = "<!-- generated from Grel.entries() -->\n";
  private static final String END = "<!-- end of generated tables -->";

  @ParameterizedTest
  @MethodSource("dev.irefine.expressions.grel.GrelReference#entries")
  void eachExampleUsesItsEntryAndGivesItsResult(Entry entry) {
    var grid = new FakeGrid(List.of("city", "country")).add("Oslo", "NO").add("Bergen", "NO");
    Object result = grid.evaluate(Expression.parse(entry.example()), "city").get(0);
    assertThat(EvaluationResults.describe(result)).isEqualTo(entry.result());
    assertThat(entry.example()).contains(entry.name());
    assertThat(GrelReference.entry(entry.name())).contains(entry);
  }

  @Test
  void hasOpenRefinesFunctionsAndControlsAndAFewMore() {
    assertThat(FunctionLibrary.names())
        .hasSize(116 + 6)
        .contains("normalize", "urlify", "repairEncoding");
    assertThat(Control.values()).hasSize(14);
  }

  /** Run with {@code -Dmanual.write=true} to bring the manual up to date. */
  @Test
  void theManualHasEveryEntry() throws IOException {
    String manual = Files.readString(MANUAL);
    String current =
        manual.substring(0, manual.indexOf(START))
            + START
            + tables()
            + manual.substring(manual.indexOf(END));
    if (Boolean.getBoolean("manual.write")) {
      Files.writeString(MANUAL, current);
    }
    assertThat(manual).isEqualTo(current);
  }

  private static String tables() {
    var tables = new StringBuilder();
    String group = "";
    for (Entry entry : GrelReference.entries()) {
      if (!entry.group().equals(group)) {
        group = entry.group();
        tables.append(
            "\n### " + group + "\n\n| | | example | result |\n| --- | --- | --- | --- |\n");
      }
      tables.append(
          "| `%s` | %s | `%s` | `%s` |\n"
              .formatted(entry.signature(), entry.help(), entry.example(), entry.result()));
    }
    return tables.append('\n').toString();
  }
}
