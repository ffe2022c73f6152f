package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.WebServer.Seen;
import dev.irefine.model.json.JsonFields;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is asked again, and what never is unless the user says so. */
@Tag("slow")
class AskingAgainTest {
  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void a202IsWaitedForAndNeverKept() {
    var left = new AtomicInteger(3);
    service.on(
        "report",
        request ->
            left.getAndDecrement() > 0
                ? Answer.status(202).with("Retry-After", 0)
                : Answer.of("done"));
    assertThat(run("a", "%fetch r --from v --retries 0 = params.site + '/report'"))
        .contains("1 row: the service answered HTTP 202 (its answer is not ready)");
    assertThat(run("a", "%fetch r --from v = params.site + '/report'"))
        .contains("done", "sent 3 requests");
  }

  @Test
  void aWhollyEmptyReplyIsNotReused() {
    var down = new AtomicBoolean(true);
    service.on(
        "flaky", request -> withEmptyLists(request, down.get() ? List.of("q0", "q1") : List.of()));
    String reconcile = "%reconcile v --service ${site}/flaky";
    assertThat(run("Berlin\nRome", reconcile)).contains("2 with no candidate");
    assertThat(run("Berlin\nRome", reconcile)).contains("2 with no candidate");
    down.set(false);
    assertThat(run("Berlin\nRome", reconcile)).contains("2 matched");
  }

  @Test
  void anEmptyListBesideOthersIsReusedForADay() throws SQLException {
    var down = new AtomicBoolean(true);
    service.on("flaky", request -> withEmptyLists(request, down.get() ? List.of("q0") : List.of()));
    String reconcile = "%reconcile v --service ${site}/flaky";
    run("Berlin\nRome", reconcile);
    down.set(false);
    assertThat(run("Berlin\nRome", reconcile)).contains("1 with no candidate (sent no request");
    Stores.setAge(directory, Duration.ofHours(25));
    assertThat(run("Berlin\nRome", reconcile + " --max-age 2d")).contains("sent no request");
    assertThat(run("Berlin\nRome", reconcile)).contains("2 matched (sent 1 request; reused 1");
  }

  @Test
  void anEmptyListThatComesAgainIsReusedForAnotherDay() throws SQLException {
    String reconcile = "%reconcile v --service ${site}/reconcile";
    run("Atlantis\nRome", reconcile);
    Stores.setAge(directory, Duration.ofDays(2));
    assertThat(run("Atlantis\nRome", reconcile)).contains("sent 1 request");
    assertThat(run("Atlantis\nRome", reconcile)).contains("sent no request");
  }

  @Test
  void anExtensionWithNoRowsIsNotReused() {
    String extend = "%judge v --identifiers --service ${site}/flaky\n%extend v --property country";
    service.on(
        "flaky",
        request -> Answer.of(Gazetteer.reconcile(request).set("rows", JsonFields.object())));
    assertThat(run("C3\nC5", extend)).contains("with values in 0 rows");
    service.on("flaky", request -> Answer.of(Gazetteer.reconcile(request)));
    assertThat(run("C3\nC5", extend)).contains("with values in 2 rows");
  }

  @ParameterizedTest
  @ValueSource(strings = {"status/500", "status/502", "status/504", "cut", "garbled", "result"})
  void aPostThatMayHaveArrivedIsRepeatedOnlyIfAsked(String path) {
    service.on(
        "cut",
        request -> {
          throw new IOException("hung up on purpose");
        });
    service.on("garbled", request -> Answer.of("plain").with("Content-Encoding", "gzip"));
    service.on("result", request -> Answer.status(303).with("Location", "/status/429"));
    String post = "%%fetch r --from v --post value %s = params.site + '/" + path + "'";
    assertThat(run("a", post.formatted(""))).contains("the POST may have arrived");
    assertThat(run("a", post.formatted(""))).contains("not sent, because an earlier POST");
    assertThat(run("a", post.formatted("--retries 0"))).contains("sent no request");
    assertThat(service.seen()).filteredOn(request -> request.body().equals("a")).hasSize(1);
    run("a", post.formatted("--retries 1"));
    assertThat(service.seen())
        .filteredOn(request -> request.body().equals("a"))
        .hasSizeBetween(2, 3);
  }

  @Test
  void aPostCountsAsSentBeforeAnyReplyHasCome() throws InterruptedException {
    service.on(
        "order",
        request -> {
          service.hold();
          return Answer.of("done");
        });
    String post = "%%fetch r --from v --post value %s = params.site + '/order'";
    Notebook first = service.notebook(directory).load("v\na");
    first.run(post.formatted("--background"));
    service.awaitHeld(1);
    assertThat(run("a", post.formatted(""))).contains("not sent, because an earlier POST");
    service.release();
    first.run("%wait");
    assertThat(run("a", post.formatted(""))).contains("done", "sent no request");
  }

  @Test
  void aPostThatWasTurnedAwayIsRepeated() {
    service.on("order", request -> Answer.status(429).with("Retry-After", 0));
    String post = "%fetch r --from v --post value = params.site + '/order'";
    assertThat(run("a", post)).contains("sent 4 requests");
    service.on("order", request -> new Answer(202, "job 7".getBytes(UTF_8)));
    assertThat(run("a", post)).contains("job 7", "sent 1 request");
    assertThat(run("a", post)).contains("job 7", "sent no request");
  }

  /** In a new kernel. */
  private String run(String values, String cell) {
    return service.notebook(directory).load("v\n" + values).run(cell).text();
  }

  private static Answer withEmptyLists(Seen request, List<String> keys) {
    ObjectNode reply = Gazetteer.reconcile(request);
    keys.stream().filter(reply::has).forEach(key -> reply.putObject(key).putArray("result"));
    return Answer.of(reply);
  }
}
