package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RunCommandCellTest {
  @Test
  void anOptionThatLoadingAndExportingShareGoesToTheExportOnlyWhenAsked() {
    List<String> options =
        List.of(
            "--separator",
            ";",
            "--lenient",
            "--strict",
            "--export",
            "--separator",
            "tab",
            "--trim");
    assertThat(RunCommandCell.cell("r.json", "in.csv", "out.csv", options))
        .isEqualTo(
            "%strict\n%load in.csv --separator ; --trim\n%apply r.json --lenient\n%export out.csv --separator tab");
  }
}
