package dev.irefine.magics.commands.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import dev.irefine.magics.view.chart.Ticks;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ChartMagicTest {
  private Notebook notebook;

  @BeforeEach
  void load(@TempDir Path directory) {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.load(
        "month,branch,visits\n2024-03,<b>&,30\n2024-01,north,-10\n2024-02,north,\n2024-04,,20");
  }

  @Test
  void oneColumnIsCountedWithTheCommonestFirst() {
    assertThat(notebook.run("%chart branch").text())
        .isEqualTo("rows by branch\nnorth  2\n<b>&  1\n(blank)  1");
  }

  @Test
  void barsAreAsLongAsTheirValuesAndTextStaysText() {
    Document picture = picture("%chart branch visits --title '</svg>'");
    assertThat(picture.select("text").eachText()).contains("</svg>", "<b>&", "-10");
    List<Double> widths =
        picture.select("rect[fill=#0072b2]").eachAttr("width").stream()
            .map(Double::valueOf)
            .toList();
    assertThat(widths).hasSize(3);
    assertThat(widths.get(0) / widths.get(1)).isCloseTo(3, Offset.offset(0.01));
  }

  @Test
  void aLineRunsInTheOrderOfTimeAndSaysWhatItLeavesOut() {
    Document picture = picture("%chart month visits --type line");
    assertThat(picture.select("text").eachText())
        .contains("Feb 2024", "Not drawn, for lack of a value: 1 point.");
    List<Double> heights =
        Arrays.stream(picture.select("path[stroke-linejoin]").attr("d").split("L", -1))
            .map(point -> Double.valueOf(point.split(" ", -1)[1]))
            .toList();
    // The top of the axis is 30, and 300 pixels above its bottom, which is -10.
    assertThat(heights).containsExactly(344.0, 44.0, 119.0);
  }

  @Test
  void ticksEncloseAnyRangeInAFewSteps() {
    var random = new Random(2);
    for (int trial = 0; trial < 300; trial++) {
      double least = random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
      double most = least + random.nextInt(3) * Math.pow(10, random.nextInt(-30, 30));
      double time = Math.rint(random.nextDouble(-5e12, 5e12));
      Ticks numbers = Ticks.ofNumbers(least, most, random.nextBoolean());
      Ticks dates = Ticks.ofDates(time, time + Math.pow(10, random.nextDouble(3.5, 14)));
      assertThat(List.of(numbers.min(), least, most, numbers.max())).isSorted();
      for (Ticks ticks : List.of(numbers, dates)) {
        assertThat(ticks.marks())
            .hasSizeBetween(1, 10)
            .extracting(Ticks.Tick::label)
            .doesNotHaveDuplicates();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %chart visits branch                 | "branch" has something other than a number in 3 rows
          %chart branch visits --type scatter  | "branch" has something other than a number
          %chart visits --type scatter         | needs two columns
          %chart visits --where false          | no rows to draw
          %chart mnoth                         | Did you mean "month"?
          """)
  void badInputIsExplained(String cell, String explanation) {
    assertThat(notebook.refusal(cell)).contains(explanation);
  }

  private Document picture(String cell) {
    String svg = notebook.run(cell).displays().get(0).bundle().get("image/svg+xml").asText();
    return Jsoup.parse(svg, Parser.xmlParser());
  }
}
