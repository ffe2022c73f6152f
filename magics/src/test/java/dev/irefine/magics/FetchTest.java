package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.WebServer.Seen;
import dev.irefine.model.error.Interruption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is sent, and that nothing answered is sent twice. */
class FetchTest {
  private static final String ECHO = "%fetch r --from v = params.site + '/echo/' + value";

  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void equalRequestsAreSentOnceAndRemovedRowsNotAtAll() {
    Notebook notebook =
        new Notebook(directory, Notebook.settings().withBlockRows(2), service.environment())
            .load("v\na\nb\ngone\na\nb\na");
    String shown =
        notebook
            .run(
                "%remove-rows --where cells.v.value=='gone'\n"
                    + ECHO
                    + "\n%transform r = value.parseJson().text")
            .text();
    assertThat(notebook.lines()).containsExactly("v,r", "a,a", "b,b", "a,a", "b,b", "a,a");
    assertThat(service.paths()).containsExactlyInAnyOrder("/echo/a", "/echo/b");
    assertThat(shown).contains("fetched r, with 5 cells filled (sent 2 requests)");
  }

  @Test
  void theServiceSeesJustAsManyAtOnceAsAreAllowed() throws Exception {
    holdAll();
    Notebook notebook = numbers(100);
    var cell =
        CompletableFuture.runAsync(
            () ->
                notebook.run(
                    "%fetch r --from v --concurrency 32 = params.site + '/held/' + value"));
    service.awaitHeld(32);
    service.release();
    cell.get();
    assertThat(service.peak()).isEqualTo(32);
    assertThat(service.paths()).hasSize(100).doesNotHaveDuplicates();
  }

  @Test
  void noWalkThroughTheHistoryAsksAgainEvenAboutAFailure() {
    Notebook notebook = service.notebook(directory);
    notebook.run("%%load\nv,w\n200,a\n404,b", "load");
    notebook.run("%transform w = value + '!'", "transform");
    notebook.run("%fetch r --from v = params.site + '/status/' + value", "fetch");
    notebook.run("%transform w = value + '?'", "transform");
    JsonNode table = notebook.table();
    notebook.engine().retain(List.of());
    notebook.run("%undo\n%redo\n%swap 1 2\n%undo 2\n%restore");
    assertThat(notebook.table()).isEqualTo(table);
    assertThat(service.paths()).containsExactlyInAnyOrder("/status/200", "/status/404");
  }

  @Test
  void aCellThatRunsAgainOrANewKernelAsksOnlyWhatFailed() {
    String fetch = "%fetch r --from v = params.site + '/status/' + value";
    Notebook notebook = service.notebook(directory).load("v\n200\n404");
    notebook.run(fetch, "fetch");
    assertThat(notebook.run(fetch, "fetch").text())
        .containsPattern("sent 1 request; reused 1 answer, up to .* old");
    service.notebook(directory).load("v\n200\n404").run(fetch);
    assertThat(service.paths())
        .containsExactlyInAnyOrder("/status/200", "/status/404", "/status/404", "/status/404");
  }

  @Test
  void maxAgeRefreshesOneStepAndLeavesTheEarlierOnesAlone() {
    service.on("count", request -> Answer.of(service.seen().size()));
    Notebook notebook = service.notebook(directory).load("v\nx");
    for (String options : List.of("a", "b --max-age 1d", "c --max-age 0", "d")) {
      notebook.run("%fetch " + options + " --from v = params.site + '/count'");
    }
    notebook.run("%swap 1 4");
    assertThat(notebook.lines()).containsExactly("v,d,c,b,a", "x,2,2,1,1");
  }

  @Test
  void repliesOnTheirWayAtAnInterruptAreKept() throws Exception {
    holdAll();
    String fetch = "%fetch r --from v --concurrency 3 = params.site + '/held/' + value";
    Notebook notebook = numbers(10);
    var cell = CompletableFuture.runAsync(() -> notebook.run(fetch));
    service.awaitHeld(3);
    notebook.session().interrupt();
    assertThatThrownBy(cell::get).hasCauseInstanceOf(Interruption.class);
    assertThat(notebook.lines()).startsWith("v", "0");
    service.release();
    notebook.run(fetch);
    assertThat(notebook.lines()).startsWith("v,r", "0,0");
    assertThat(service.paths()).hasSize(10).doesNotHaveDuplicates();
  }

  @Test
  void aPostSendsItsBodyAndHeadersAndIsToldApartByThem() {
    service.on(
        "post",
        request ->
            Answer.of(
                String.join(
                    " ",
                    request.exchange().getRequestMethod(),
                    request.header("Content-Type"),
                    request.header("Accept-Language"),
                    request.body())));
    Notebook notebook = service.notebook(directory).load("v\nä\nb");
    notebook.run(
        "%fetch de --from v --post \"'[' + value + ']'\" --header Accept-Language de = params.site + '/post'");
    notebook.run(
        "%fetch fr --from v --post \"'[' + value + ']'\" --header Accept-Language fr = params.site + '/post'");
    assertThat(notebook.lines())
        .contains(
            "ä,POST application/json fr [ä],POST application/json de [ä]",
            "b,POST application/json fr [b],POST application/json de [b]");
  }

  @Test
  void anAddressIsEscapedAsABrowserWould() {
    Notebook notebook = service.notebook(directory).load("v\nSão Paulo\n100%\na%20b\n[x]#top");
    notebook.run(ECHO);
    assertThat(service.paths())
        .containsExactlyInAnyOrder("/echo/São Paulo", "/echo/100%", "/echo/a b", "/echo/[x]");
  }

  @Test
  void aDelayPartsTheStartsWhateverTheConcurrency() {
    Instant start = Instant.now();
    Notebook notebook = numbers(4);
    notebook.run(
        "%fetch r --from v --delay 400ms --concurrency 8 = params.site + '/echo/' + value");
    // The first request may take any time to arrive, but cannot have left before the cell began.
    assertThat(service.seen().stream().map(Seen::time).max(Instant::compareTo).orElseThrow())
        .isAfter(start.plusMillis(1200));
    assertThat(notebook.run("%recipe").json("recipe").at("/operations/0/delay").asInt())
        .isEqualTo(400);
  }

  @Test
  void aStepThatCannotFitSendsNothing() {
    Notebook notebook = service.notebook(directory).load("v,r\na,b");
    assertThat(notebook.refusal(ECHO)).contains("there is already a column \"r\"");
    assertThat(notebook.refusal("%fetch n --from v --max-age 7 = value"))
        .contains("--max-age takes a number with");
    assertThat(notebook.refusal("%fetch n --from v --header Host x = value"))
        .startsWith("Cannot send the header \"Host\"");
    assertThat(service.seen()).isEmpty();
  }

  @Test
  void aStoreThatIsNoDatabaseIsNamedWithItsRemedy() throws IOException {
    Path file =
        Files.createDirectory(directory.resolve(".irefine-answers")).resolve("answers.sqlite");
    Files.writeString(file, "These are not the answers. ".repeat(40));
    Notebook notebook = numbers(1);
    assertThat(notebook.refusal(ECHO))
        .contains("answers.sqlite cannot be used", "Moving .irefine-answers away");
    Files.delete(file);
    assertThat(notebook.run(ECHO).text()).contains("1 cell filled");
  }

  private void holdAll() {
    service.on(
        "held",
        request -> {
          service.hold();
          return Answer.of(request.rest());
        });
  }

  private Notebook numbers(int rows) {
    return service
        .notebook(directory)
        .load(IntStream.range(0, rows).mapToObj(row -> "\n" + row).collect(joining("", "v", "")));
  }
}
