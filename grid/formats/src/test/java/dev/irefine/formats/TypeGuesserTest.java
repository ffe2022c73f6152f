package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypeGuesserTest extends Loads {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0071",
        "+4912",
        "N/A",
        "3E2",
        "1e999",
        "1e-999",
        "12345678901234567890",
        "1234567890123456789.25",
        "0.12345678901234567890"
      })
  void oneValueInTheLastBlockKeepsItsColumnAsText(String odd) {
    LoadResult loaded = guess("v,n\n" + "12,1\n".repeat(5) + odd + ",2\n");
    assertThat(rows(loaded.grid())).startsWith(row("12", 1L)).endsWith(row(odd, 2L));
    assertThat(loaded.notes()).singleElement().asString().contains("\"v\" as text", odd);
  }

  @Test
  void numbersMayBeWrittenInManyWays() {
    assertThat(rows(guess("v\n7.50\n-3\n3E2\n0.10000000000000001\n.5\n0.000\n").grid()))
        .containsExactly(row(7.5), row(-3L), row(300.0), row(0.1), row(0.5), row(0.0));
  }

  @Test
  void aPointThatMayGroupThousandsKeepsItsColumnAsText() {
    assertThat(rows(guess("v,w\n1.000,1.000\n2.500,0.125\n95,95\n").grid()))
        .containsExactly(row("1.000", 1.0), row("2.500", 0.125), row("95", 95L));
  }

  @Test
  void nullMarkersAreBlankBeforeTypesAreGuessed() {
    LoadResult loaded =
        load(
            write("t.csv", "NA,n\nna,1\nNA, N/A\nx NA,-999\n"),
            DEFAULT.headerRow(1).guessTypes().with(SharedOptions.NULL, "NA", "N/A", "-999"));

    assertThat(loaded.grid().names()).containsExactly("NA", "n");
    assertThat(rows(loaded.grid()))
        .containsExactly(row("na", 1L), row(null, null), row("x NA", null));
    assertThat(loaded.notes()).contains("--null made 3 cells blank.");
  }

  @Test
  void versionsThatWouldBecomeOneNumberStayText() {
    assertThat(rows(guess("v\n1.1\n1.2\n1.9\n1.10\n").grid())).contains(row("1.1"), row("1.10"));
  }

  @Test
  void aColumnIsJudgedOverAllTheFiles() {
    write("parts/a.csv", "zip,n\n12345,1\n");
    write("parts/b.csv", "zip,n\n00501,2\n");
    assertThat(rows(load(folder.resolve("parts"), DEFAULT.guessTypes()).grid()))
        .containsExactly(row("12345", 1L), row("00501", 2L));
  }

  private LoadResult guess(String text) {
    return load(write("t.csv", text), DEFAULT.headerRow(1).guessTypes());
  }
}
