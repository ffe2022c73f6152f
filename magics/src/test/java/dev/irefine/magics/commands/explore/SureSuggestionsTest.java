package dev.irefine.magics.commands.explore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import dev.irefine.magics.commands.explore.DirtyTable.Slip;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the sure suggestions to their promise, on generated tables whose truth is known. */
@Tag("slow")
class SureSuggestionsTest {
  @TempDir Path directory;

  @Test
  void theyRepairMixedSlipsAndBreakNothing() {
    Score score = repair(new DirtyTable(1, 360, List.of(Slip.values()), 0.03), 1);

    assertThat(score.broken).isEmpty();
    assertThat(score.recall()).isGreaterThan(0.6);
  }

  @ParameterizedTest
  @EnumSource(Slip.class)
  void theyRepairEachKindOfSlip(Slip slip) {
    Score score = repair(new DirtyTable(slip.name().length(), 600, List.of(slip), 0.03), 2);

    // A blank can hide a true exception to its group, so filling is held to a precision of 0.95.
    assertThat(score.broken)
        .hasSizeLessThanOrEqualTo(score.repaired / (slip == Slip.MISSING ? 19 : 50));
    assertThat(score.recall()).isGreaterThan(slip == Slip.OF_ANOTHER_ROW ? 0.6 : 0.9);
  }

  @ParameterizedTest
  @ValueSource(ints = {120, 600})
  void theyLeaveACleanTableAsItIs(int rows) {
    assertThat(repair(new DirtyTable(rows, rows, List.of(), 0), 1).broken).isEmpty();
  }

  private Score repair(DirtyTable table, int rounds) {
    Notebook notebook = new Notebook(directory).load(DirtyTable.csv(table.dirty));
    for (int round = 0; round < rounds; round++) {
      for (JsonNode suggestion : notebook.run("%suggest").json("suggestions").get("suggestions")) {
        if (suggestion.get("sure").asBoolean()) {
          assertThat(notebook.run(suggestion.get("cell").asText()).text())
              .as("the count of " + suggestion)
              .contains(" " + Words.count(suggestion.get("count").asLong(), "cell"));
        }
      }
    }
    JsonNode rows = notebook.table().get("rows");
    var score = new Score();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < DirtyTable.COLUMNS.size(); column++) {
        score.add(
            table.dirty.get(row).get(column),
            Cells.label(CellJson.read(rows.get(row).get(column))),
            table.clean.get(row).get(column));
      }
    }
    return score;
  }

  private static final class Score {
    final List<String> broken = new ArrayList<>();
    final List<String> missed = new ArrayList<>();
    int repaired;

    void add(String before, String after, String truth) {
      boolean untouched = after.equals(before) || (after.isEmpty() && !before.equals(truth));
      if (after.equals(truth)) {
        repaired += untouched ? 0 : 1;
      } else {
        (untouched ? missed : broken).add(before + " → " + after + ", not " + truth);
      }
    }

    double recall() {
      return repaired / (double) (repaired + missed.size() + broken.size());
    }
  }
}
