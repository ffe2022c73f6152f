package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens when a folder is saved to by several runs, or by several kernels at once. */
class SavingAgainTest {
  private static final String LOAD = "%load p.csv --guess-types";
  private static final String TIMES_TEN = "%transform n = value * 10";
  private static final String RENAME = "%rename n m";

  @TempDir Path directory;

  @BeforeEach
  void saveAProject() throws IOException {
    kernel().write("p.csv", "id,n\na,1\n");
    run(LOAD, "%save p");
  }

  @Test
  void aNotebookThatLoadsAndSavesReplacesItsEarlierRun() {
    run(LOAD, TIMES_TEN, "%save p");
    assertThat(saved()).containsExactly("id,n", "a,10");
  }

  @Test
  void ofTwoKernelsThatOpenedOneSaveOnlyTheFirstReplacesIt() {
    Notebook first = run("%open p", TIMES_TEN);
    Notebook second = run("%open p", RENAME);
    first.run("%save p");

    assertThat(second.refusal("%save p")).contains("a newer save", "--force");
    assertThat(saved()).containsExactly("id,n", "a,10");
    second.run("%save p --force");
    assertThat(first.refusal("%save p")).contains("a newer save");
    assertThat(saved()).containsExactly("id,m", "a,1");
  }

  @Test
  void aKernelDoesNotReplaceWhatAnotherHasSavedSinceItStarted() {
    Notebook first = run(LOAD);
    run(LOAD, TIMES_TEN, "%save p");
    assertThat(first.refusal("%save p")).contains("another kernel");
  }

  @Test
  void aFreshLoadDoesNotReplaceStepsThatWereAddedToTheSave() {
    run("%open p", TIMES_TEN, "%save p");
    assertThat(run(LOAD).refusal("%save p")).contains("steps that were added");
  }

  @Test
  void addedStepsStayProtectedAfterASaveWithKeepSteps() {
    run("%open p", TIMES_TEN, "%save p");
    run("%open p --keep-steps", "%save p");

    assertThat(run(LOAD).refusal("%save p")).contains("steps that were added");
    run("%open p", TIMES_TEN, "%save p");
    assertThat(saved()).containsExactly("id,n", "a,100");
  }

  @Test
  void openingAndSavingOneFolderGivesTheSameAtEveryRun() {
    for (int i = 0; i < 3; i++) {
      Notebook notebook = run("%strict", "%open p", TIMES_TEN, RENAME, "%save p");
      assertThat(notebook.history().get("steps")).hasSize(2);
      assertThat(saved()).containsExactly("id,m", "a,10");
    }
  }

  @Test
  void runAllRepeatsItTooAndAnEditedCellReplacesItsStep() {
    Notebook notebook = kernel();
    for (String step : List.of(TIMES_TEN, TIMES_TEN, "%transform n = value * 7")) {
      notebook.run("%open p", "open");
      notebook.run(step, "step");
      notebook.run("%save p", "save");
    }
    assertThat(saved()).containsExactly("id,n", "a,7");

    Notebook restarted = kernel();
    restarted.run("%open p", "open");
    assertThat(restarted.lines()).contains("a,7");
    assertThat(restarted.run(TIMES_TEN, "step").text()).contains("An earlier run saved this step");
    restarted.run(TIMES_TEN, "a new cell");
    restarted.run("%save p", "save");
    assertThat(saved()).containsExactly("id,n", "a,100");
  }

  @Test
  void anotherNotebookBuildsOnTheSaveAndIsNotLostToTheFirst() {
    run("%open p", TIMES_TEN, "%save p");
    run("%open p", RENAME, "%save p");

    assertThat(run("%open p", TIMES_TEN).refusal("%save p")).contains("step 2 of the save");
    assertThat(saved()).containsExactly("id,m", "a,10");
  }

  @Test
  void aSavedStepIsNotRepeatedAfterANewOne() {
    run("%open p", TIMES_TEN, "%save p");
    assertThat(run("%open p", "%transform id = 'b'").refusal(TIMES_TEN))
        .contains("as step 1", "%undo --to", "--keep-steps");
  }

  @Test
  void aMonthIsNotReplacedByTheNextAndCanBeKept() {
    run("%%load --as month\nid,n\nmay,5", "%open p", "%append month", "%save p");
    String june = "%%load --as month\nid,n\njune,6";

    assertThat(run(june, "%open p", "%append month").refusal("%save p")).contains("--keep-steps");
    run(june, "%open p --keep-steps", "%append month", "%save p");
    assertThat(saved()).containsExactly("id,n", "a,1", "may,5", "june,6");
  }

  private Notebook kernel() {
    return new Notebook(directory);
  }

  private Notebook run(String... cells) {
    Notebook notebook = kernel();
    List.of(cells).forEach(notebook::run);
    return notebook;
  }

  private List<String> saved() {
    return run("%open p").lines();
  }
}
