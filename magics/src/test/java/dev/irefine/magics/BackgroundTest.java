package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import dev.irefine.workflow.web.Inquiry;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pending steps. The service holds every request until the test releases it. */
class BackgroundTest {
  private static final String TABLE = "v,w\na,c\nb,d";
  private static final String FETCH =
      "%fetch r --from v --background = params.site + '/held/' + value";

  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @BeforeEach
  void holdRequests() {
    service.on(
        "held",
        request -> {
          if (request.body().isEmpty() && request.rest().isEmpty()) {
            return Answer.of(Gazetteer.reconcile(request));
          }
          service.hold();
          return Answer.of(
              request.body().isEmpty()
                  ? request.rest().toUpperCase(Locale.ROOT)
                  : Gazetteer.reconcile(request));
        });
  }

  @Test
  void independentStepsRunAtOnceUnderTheirOwnNumbers() throws InterruptedException {
    Notebook notebook = service.notebook(directory).load(TABLE);
    assertThat(notebook.run(FETCH).text()).isEqualTo("Step 1: pending in the background (fetch r)");
    notebook.run(
        "%fetch s --from w --background = params.site + '/held/' + value\n%add-column n --from v = value + value");
    service.awaitHeld(4);
    assertThat(notebook.history().findValuesAsText("pending"))
        .containsExactly("true", "true", "false");
    assertThat(notebook.run("%jobs").json("jobs").findValuesAsText("total"))
        .containsExactly("2", "2");
    assertThat(notebook.run("%show").text())
        .contains("Step 1 is pending", "Step 2 is pending", "aa");
    service.release();
    assertThat(notebook.run("%wait").text())
        .contains("Step 1: fetched r, with 2 cells", "Step 2: fetched s, with 2 cells");
    assertThat(notebook.lines()).containsExactly("v,n,r,w,s", "a,aa,A,c,C", "b,bb,B,d,D");
    assertThat(notebook.run("%jobs").text()).isEqualTo("No step is pending");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      %transform w = cells.r.value       | changed 2 cells in w
      %%apply {"op": "core/fill-down", "columnName": "r"} | Step 1 has finished
      %facet r                           | Step 1 has finished
      cells.r.value + '!'                | A!
      %assert = isNonBlank(cells.r.value) | Step 1 has finished
      %export out.csv                    | Step 1 has finished
      %save saved                        | Step 1 has finished
      """)
  void whatDependsOnAPendingStepWaitsForIt(String cell, String shown) throws Exception {
    Notebook notebook = service.notebook(directory).load(TABLE);
    notebook.run(FETCH);
    service.awaitHeld(2);
    var running = new FutureTask<>(() -> notebook.run(cell.replace("apply ", "apply\n")));
    var thread = new Thread(running);
    thread.start();
    while (!running.isDone() && !isWaitingForAJob(thread)) {
      Thread.onSpinWait();
    }
    service.release();
    assertThat(running.get().text()).contains(shown).doesNotContain("is pending");
  }

  private static boolean isWaitingForAJob(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(Inquiry.class.getName())
                    && frame.getMethodName().equals("await"));
  }

  @Test
  void rowsThatAPendingExtensionAddsReachTheLaterSteps() throws InterruptedException {
    Notebook notebook = service.notebook(directory).load("v,w\nC4,x");
    notebook.run("%judge v --identifiers");
    notebook.run(
        "%%apply --background\n"
            + """
        {"op": "core/extend-reconciled-data", "baseColumnName": "v", "endpoint": "SITE/held", "columnInsertIndex": 2,
         "extension": {"properties": [{"id": "twin"}]}}
        """
                .replace("SITE", service.url()));
    service.awaitHeld(1);
    notebook.run("%transform w = coalesce(value, '') + '!'\n%rename w x\n%undo");
    service.release();
    notebook.run("%wait 2\n%redo");
    assertThat(notebook.lines()).containsExactly("v,x,twin", "C4,x!,Berlin", ",!,Paris");
  }

  @Test
  void aCancelledStepLeavesTheHistoryAndItsAnswersStay() throws InterruptedException {
    String slowly = FETCH.replace("--background", "--background --concurrency 1");
    Notebook notebook = service.notebook(directory);
    notebook.run("%%load\n" + TABLE, "load");
    notebook.run("%transform w = 'old'", "before");
    notebook.run(slowly, "fetch");
    service.awaitHeld(1);
    notebook.run("%transform w = value + '!'", "after");
    assertThat(notebook.refusal("%cancel 1")).contains("it is not pending");
    assertThat(notebook.run("%cancel", "cancel").text()).startsWith("Cancelled step 2 (fetch r)");
    notebook.run("%transform w = 'new'", "before");
    assertThat(notebook.lines()).containsExactly("v,w", "a,new!", "b,new!");
    assertThat(service.paths()).containsExactly("/held/a");
    service.release();
    notebook.run(slowly + "\n%wait");
    assertThat(service.paths()).containsExactly("/held/a", "/held/b");
  }

  @Test
  void aPendingCellThatRunsAgainOrIsRedoneAsksNothingTwice() throws InterruptedException {
    Notebook notebook = service.notebook(directory).load(TABLE);
    notebook.run(FETCH, "fetch");
    service.awaitHeld(2);
    notebook.run(FETCH, "fetch");
    notebook.run("%undo");
    notebook.run("%redo");
    service.release();
    notebook.run("%wait");
    assertThat(notebook.lines()).containsExactly("v,r,w", "a,A,c", "b,B,d");
    assertThat(service.paths()).hasSize(2);
  }

  @Test
  void aJobThatCannotGoOnSaysWhyAndBlocksAnExport() {
    Notebook notebook = service.notebook(directory).load(TABLE);
    notebook.run(
        FETCH.replace("--background", "--background --header Authorization {secret:UNSET}"));
    assertThat(notebook.refusal("%export out.csv"))
        .contains("Cannot wait for step 1", "IREFINE_SECRET_UNSET is not set", "%cancel 1");
    assertThat(notebook.run("%jobs").text()).contains("IREFINE_SECRET_UNSET");
    notebook.run("%cancel 1\n%export out.csv");
    assertThat(directory.resolve("out.csv")).content().startsWith("v,w");
  }

  @Test
  void theMagicsThatNeedNotWaitExist() {
    assertThat(Magics.all().stream().map(Magic::name))
        .containsAll(Overlap.MANAGING)
        .containsAll(Overlap.SHOWING)
        .containsAll(Overlap.UNCONCERNED);
  }
}
