package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.transcript.Transcript;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.recipe.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Laws of rewriting, over seeded random histories of every operation. {@code -Dseeds=N} runs more.
 */
class HistoryLawsTest {
  private static final int SEEDS = Integer.getInteger("seeds", 12);
  private static final int STEPS = 6;

  @TempDir Path directory;

  @Test
  void anAcceptedSwapOrMoveKeepsTheGridAndARefusalChangesNothing() {
    int accepted = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      Notebook notebook = build(random);
      List<Object> result = state(notebook);
      for (int attempt = 0; attempt < 10; attempt++) {
        int one = 1 + random.nextInt(STEPS - 1);
        int other = attempt % 3 == 0 ? 1 + random.nextInt(STEPS) : one + 1;
        String command = (attempt % 2 == 0 ? "%move " : "%swap ") + one + " " + other;
        JsonNode history = notebook.history();
        if (accepts(notebook, command)) {
          accepted++;
          assertThat(state(notebook))
              .as("seed %d: %s on %s", seed, command, history)
              .isEqualTo(result);
        } else {
          assertThat(notebook.history()).isEqualTo(history);
        }
      }
      assertThat(state(replayed(notebook, Notebook.settings())))
          .as("seed %d: %s", seed, notebook.history())
          .isEqualTo(result);
    }
    assertThat(accepted).isGreaterThan(2 * SEEDS);
  }

  @Test
  @Tag("slow")
  void anUndoEqualsAFreshReplayWithNoMemoAndCanBeTakenBack() {
    int accepted = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(1000 + seed);
      Notebook notebook = build(random);
      List<Object> result = state(notebook);
      for (String option : List.of("", " --cascade", " --force")) {
        String command = "%undo " + (1 + random.nextInt(STEPS - 1)) + option;
        JsonNode history = notebook.history();
        if (accepts(notebook, command)) {
          accepted++;
          Notebook fresh = replayed(notebook, Notebook.settings().withoutMemo().withBlockRows(4));
          assertThat(state(notebook))
              .as("seed %d: %s on %s", seed, command, history)
              .isEqualTo(state(fresh));
          notebook.run("%restore");
        }
        assertThat(notebook.history()).isEqualTo(history);
        assertThat(state(notebook)).isEqualTo(result);
      }
    }
    assertThat(accepted).isGreaterThan(SEEDS);
  }

  @Test
  @Tag("slow")
  void jsonAsMagicsGivesTheSameGrid() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Notebook notebook = build(new Random(2000 + seed));
      JsonNode recipe = notebook.run("%recipe --magics").json("recipe");
      List<String> known = recipe.get("cells").valueStream().map(JsonNode::asText).toList();
      List<String> blind =
          Transcript.ofOperations(Recipe.parse(recipe.get("operations").toString()).operations());
      Notebook typed = new Notebook(directory).load(RandomSteps.TABLE);
      (seed % 2 == 0 ? known : blind).forEach(typed::run);
      assertThat(state(typed)).as("seed %d: %s", seed, known).isEqualTo(state(notebook));
      assertThat(state(replayed(typed, Notebook.settings()))).isEqualTo(state(notebook));
    }
  }

  @Test
  @Tag("slow")
  void editedCellsEqualAFreshRunOrSayWhatIsParked() {
    int compared = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(3000 + seed);
      var steps = new RandomSteps(random);
      var notebook = new Notebook(directory);
      var cells = new ArrayList<>(List.of("%%load --keep-blank-rows\n" + RandomSteps.TABLE));
      notebook.run(cells.get(0), "0");
      for (int attempt = 0; attempt < 12; attempt++) {
        int index = attempt < 6 ? cells.size() : 1 + random.nextInt(cells.size());
        List<String> columns = RandomSteps.columns(notebook);
        String text =
            switch (random.nextInt(8)) {
              case 0 ->
                  List.of("%undo", "%undo 1", "%swap 1 2", "%show")
                      .get(random.nextInt(index < cells.size() ? 4 : 3));
              case 1, 2 ->
                  index < cells.size() ? cells.get(index) : "%facet " + Word.quote(columns.get(0));
              default -> columns.size() < 3 ? "%add-rows" : steps.next(columns);
            };
        try {
          notebook.run(text, "" + index);
        } catch (Refusal refusal) {
          continue;
        }
        cells.add(index, text);
        if (index + 1 < cells.size()) {
          cells.remove(index + 1);
        }
        if (notebook.run("%history").text().contains("Steps are parked")) {
          assertThat(notebook.refusal("%export out.csv")).contains("parked");
          notebook.run(cells.get(0), "0");
          break;
        } else if (attempt >= 6) {
          compared++;
          assertThat(state(notebook)).as("seed %d: %s", seed, cells).isEqualTo(freshState(cells));
        }
      }
      // A new kernel takes a number as written, where this one refuses it if it has shifted.
      if (!runAll(notebook, cells).matches("(?s).*(has renumbered|no longer the one).*")) {
        assertThat(state(notebook))
            .as("Run All, seed %d: %s", seed, cells)
            .isEqualTo(freshState(cells));
      }
    }
    assertThat(compared).isGreaterThan(SEEDS);
  }

  /** Stops at the first cell that fails, as Jupyter does, and gives its error. */
  private static String runAll(Notebook notebook, List<String> cells) {
    try {
      IntStream.range(0, cells.size()).forEach(index -> notebook.run(cells.get(index), "" + index));
    } catch (Refusal stopped) {
      return stopped.getMessage();
    }
    return "";
  }

  private List<Object> freshState(List<String> cells) {
    var fresh = new Notebook(directory);
    runAll(fresh, cells);
    return state(fresh);
  }

  private Notebook build(Random random) {
    Notebook notebook = new Notebook(directory).load(RandomSteps.TABLE);
    new RandomSteps(random).build(notebook, STEPS);
    return notebook;
  }

  private Notebook replayed(Notebook notebook, EngineSettings settings) {
    Notebook fresh = new Notebook(directory, settings, Map.of()).load(RandomSteps.TABLE);
    fresh.run("%%apply\n" + notebook.run("%recipe").json("recipe").get("operations"));
    return fresh;
  }

  /** The typed cells, and the text, which shows the stars and flags. */
  private static List<Object> state(Notebook notebook) {
    Notebook.Shown shown = notebook.run("%show --rows 1000");
    return List.of(shown.json("table").get("rows"), shown.text());
  }

  private static boolean accepts(Notebook notebook, String command) {
    try {
      notebook.run(command);
      return true;
    } catch (Refusal refusal) {
      return false;
    }
  }
}
