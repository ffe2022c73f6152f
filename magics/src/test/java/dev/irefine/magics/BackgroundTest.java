package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.magics.WebServer.Answer;
import dev.irefine.workflow.web.ServiceResults;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pending steps. The service holds every request until the test releases it. */
@Tag("slow")
class BackgroundTest {
  private static final String TABLE = "v,w\na,c\nb,d";
  private static final String FETCH =
      "%fetch r --from v --background = params.site + '/held/' + value";
  private static final String FAILING =
      "%fetch r --from v --background = params.site + '/status/404?' + value";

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
    assertThat(releasingOnceItWaits(notebook, cell.replace("apply ", "apply\n")))
        .contains(shown)
        .doesNotContain("is pending");
  }

  private String releasingOnceItWaits(Notebook notebook, String cell) throws Exception {
    var running = new FutureTask<>(() -> notebook.run(cell));
    var thread = new Thread(running);
    thread.start();
    while (!running.isDone() && !isWaitingForAJob(thread)) {
      Thread.onSpinWait();
    }
    service.release();
    return running.get().text();
  }

  private static boolean isWaitingForAJob(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(ServiceResults.class.getName())
                    && frame.getMethodName().equals("await"));
  }

  @Test
  void rowsThatAPendingExtensionAddsReachTheLaterSteps() throws InterruptedException {
    Notebook notebook = extending();
    notebook.run("%transform w = coalesce(value, '') + '!'\n%rename w x\n%undo");
    service.release();
    notebook.run("%wait 2\n%redo");
    assertThat(notebook.lines()).containsExactly("v,x,twin", "C4,x!,Berlin", ",!,Paris");
  }

  /** The project t, with one row to which the pending step 2 will add another. */
  private Notebook extending() throws InterruptedException {
    Notebook notebook = service.notebook(directory);
    notebook.run("%%load --as t\nv,w\nC4,x");
    notebook.run("%judge v --identifiers");
    notebook.run(
        "%%apply --background\n"
            + """
        {"op": "core/extend-reconciled-data", "baseColumnName": "v", "endpoint": "SITE/held", "columnInsertIndex": 2,
         "extension": {"properties": [{"id": "twin"}]}}
        """
                .replace("SITE", service.url()));
    service.awaitHeld(1);
    return notebook;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      %add-rows --values C1 y p | C1,y,p
      %judge v --row 2 --none   | ,,Paris
      """)
  void rowsAreCountedOnceAPendingExtensionHasAddedItsOwn(String cell, String last)
      throws Exception {
    Notebook notebook = extending();
    releasingOnceItWaits(notebook, cell);
    assertThat(notebook.lines()).endsWith(last);
  }

  @Test
  void aMergeWaitsForTheColumnThatItsSelectionReads() throws Exception {
    Notebook notebook = service.notebook(directory).load("v,w\nBerlin,Ab\nBerlin,Ab\nRome,ab");
    notebook.run("%facet v --select none = cell.recon.judgment");
    notebook.run(
        """
        %%apply --background
        {"op": "core/recon", "columnName": "v", "config": {"mode": "standard-service", "service": "SITE/held"}}
        """
            .replace("SITE", service.url()));
    service.awaitHeld(1);
    releasingOnceItWaits(notebook, "%cluster w --merge");
    assertThat(notebook.lines()).endsWith("Rome,Ab");
  }

  @Test
  void aLiveTableOwnsUpToAPendingStepAndNeitherWaitsNorTrustsRowNumbers()
      throws InterruptedException {
    var lab = new LabNotebook(directory, extending());
    Object[] star = {"on", "magic", "magic", "star", "row", 1};
    Map<String, Object> page = Map.of("at", "page", "offset", 0, "rows", 5);
    Map<String, Object> preview =
        Map.of(
            "at", "magic", "magic", "preview", "operands", List.of("twin"), "expression", "value");
    assertThat(lab.look(page).get("warnings").toString()).contains("Step 2 is pending");
    assertThat(lab.look(preview).get("error").asText()).contains("step 2 is pending");
    assertThatThrownBy(() -> lab.click(star)).hasMessageContaining("step 2 is pending");
    assertThatThrownBy(
            () -> lab.click("on", "cell", "row", 1, "column", "w", "text", "y", "type", "text"))
        .hasMessageContaining("step 2 is pending");

    service.release();
    lab.kernel.run("%wait");
    assertThat(lab.look(page).get("warnings").toString()).doesNotContain("pending");
    assertThat(lab.look(preview).toString()).contains("Berlin");
    assertThat(lab.click(star)).singleElement().asString().startsWith("%star");
  }

  @Test
  void aCellThatShowsNothingStillTellsOfFailures() {
    Notebook notebook = service.notebook(directory).load(TABLE);
    notebook.run(FAILING);
    assertThat(notebook.run("%%java\nint unseen = 1;").text()).contains("2 rows got no answer");
    notebook.run("%undo\n%strict\n" + FAILING);
    assertThat(notebook.refusal("%%java\nint unseen = 2;")).contains("2 rows got no answer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%undo", "%cancel 1"})
  void underStrictAStepWithFailuresCanBeLookedAtAndTakenOut(String wayOut) {
    Notebook notebook = service.notebook(directory).load(TABLE);
    notebook.run("%strict\n" + FAILING);
    assertThat(notebook.refusal("%wait")).contains("got no answer", "%cancel 1");
    assertThat(notebook.run("%history\n%jobs").json("jobs").findValuesAsText("failed"))
        .containsExactly("2");
    assertThat(notebook.refusal("%export out.csv")).contains("got no answer", "%cancel 1");
    notebook.run(wayOut);
    assertThat(notebook.lines()).containsExactly("v,w", "a,c", "b,d");
  }

  @Test
  void aRunningJobFollowsACorrectionOnlyIfItsQuestionsChange() throws InterruptedException {
    Notebook notebook = service.notebook(directory);
    notebook.run("%%load\n" + TABLE, "load");
    notebook.run("%transform v = value + 1", "before");
    notebook.run(
        FETCH.replace("--background", "--background --concurrency 1 --max-age 0"), "fetch");
    service.awaitHeld(1);
    notebook.run("%transform v = value + 2", "before");
    service.awaitHeld(1);
    notebook.run("%transform v = value + '2'\n%sort w", "before");
    service.release();
    notebook.run("%wait");
    assertThat(notebook.lines()).containsExactly("v,r,w", "a2,A2,c", "b2,B2,d");
    assertThat(service.paths()).hasSize(3).contains("/held/a2", "/held/b2");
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
    assertThat(service.paths()).hasSize(1);
    service.release();
    notebook.run(slowly + "\n%wait");
    assertThat(service.paths()).containsExactlyInAnyOrder("/held/a", "/held/b");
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
}
