package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.WebServer.Answer;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Services that fail, stall or send something else. */
class ServiceFaultsTest {
  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void eachFaultIsItsCellsErrorAndSparesTheOthers() throws IOException {
    service.on("huge", request -> new Answer(200, new byte[17 << 20]));
    service.on("bomb", request -> gzipped(new byte[17 << 20]));
    service.on(
        "mislabelled",
        request ->
            new Answer(200, "café".getBytes(ISO_8859_1))
                .with("Content-Type", "text/plain; charset=utf-8"));
    service.on("loop", request -> Answer.status(302).with("Location", "/loop"));
    service.on("local", request -> Answer.status(302).with("Location", directory.toUri()));
    service.on(
        "cut",
        request -> {
          request.exchange().sendResponseHeaders(200, 100);
          throw new IOException("cut short on purpose");
        });
    var causes = new LinkedHashMap<String, String>();
    causes.put(service.url() + "/status/404", "the service answered HTTP 404 (not found)");
    causes.put(service.url() + "/huge", "the reply is larger than 16 MB");
    causes.put(service.url() + "/bomb", "the reply is larger than 16 MB");
    causes.put(
        service.url() + "/mislabelled",
        "the reply is not text, or not in the encoding that it names");
    causes.put(service.url() + "/loop", "the service redirected more than 10 times");
    causes.put(
        service.url() + "/local", "the service redirected to something other than a web address");
    causes.put(service.url() + "/cut", "the reply broke off, or was not HTTP");
    causes.put(
        Files.writeString(directory.resolve("own.txt"), "private").toUri().toString(),
        "the address does not start with http:// or https://");
    causes.put(
        service.url().replace("//", "//me:word@"),
        "the address holds a user name; credentials go in a header");
    causes.put(service.url() + "/status/200", "{}");

    Notebook notebook =
        service.notebook(directory).load("v\n" + String.join("\n", causes.keySet()));
    String shown = notebook.run("%fetch r --from v --retries 0 = value").text();
    assertThat(replies(notebook)).containsExactlyElementsOf(causes.values());
    assertThat(shown)
        .contains(
            "9 rows got no answer",
            "\n  2 rows: the reply is larger than 16 MB",
            "and 3 other causes");
  }

  @Test
  void repliesAreReadInTheirEncodingAndThroughRedirects() {
    service.on(
        "latin",
        request ->
            new Answer(200, "café".getBytes(ISO_8859_1))
                .with("Content-Type", "text/plain; charset=\"ISO-8859-1\""));
    service.on("bare", request -> new Answer(200, "\uFEFFcafé".getBytes(UTF_8)));
    service.on("zipped", request -> gzipped("café".getBytes(UTF_8)));
    service.on(
        "moved",
        request ->
            request.query() == null
                ? Answer.status(301).with("Location", "?again")
                : Answer.status(307).with("Location", "../latin"));
    service.on("empty", request -> new Answer(204, new byte[0]));
    Notebook notebook =
        service.notebook(directory).load("v\nlatin\nbare\nzipped\nmoved/here\nempty");
    notebook.run("%fetch r --from v = params.site + '/' + value");
    assertThat(replies(notebook)).containsExactly("café", "café", "café", "café", "");
  }

  @Test
  void aBodyThatStallsTimesOut() {
    service.on(
        "stall",
        request -> {
          request.exchange().sendResponseHeaders(200, 100);
          request.exchange().getResponseBody().flush();
          service.hold();
          return Answer.of("late");
        });
    Notebook notebook = service.notebook(directory).load("v\nstall");
    notebook.run("%fetch r --from v --timeout 300ms --retries 0 = params.site + '/' + value");
    assertThat(replies(notebook)).containsExactly("the service gave no reply within 300 ms");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void retryAfterHoldsBackEveryRequestToTheHost(boolean asDate) {
    var until = new AtomicReference<Instant>();
    service.on(
        "busy",
        request -> {
          if (until.get() != null) {
            return Answer.of("done");
          }
          until.set(
              asDate
                  ? Instant.ofEpochSecond(request.time().getEpochSecond() + 2)
                  : request.time().plusSeconds(1));
          return Answer.status(429)
              .with(
                  "Retry-After",
                  asDate
                      ? DateTimeFormatter.RFC_1123_DATE_TIME.format(
                          until.get().atOffset(ZoneOffset.UTC))
                      : 1);
        });
    Notebook notebook = service.notebook(directory).load("v\na\nb");
    notebook.run(
        "%fetch r --from v --concurrency 1 --retries "
            + (asDate ? 1 : 0)
            + " = params.site + '/busy/' + value");
    assertThat(replies(notebook))
        .containsExactly(
            asDate ? "done" : "the service answered HTTP 429 (too many requests)", "done");
    assertThat(service.seen().get(1).time()).isAfterOrEqualTo(until.get());
  }

  @Test
  void retriesAreBoundedAndOnlyForWhatMayPass() {
    service.on("busy", request -> Answer.status(503).with("Retry-After", 0));
    service
        .notebook(directory)
        .load("v\nbusy\nstatus/500")
        .run("%fetch r --from v = params.site + '/' + value");
    assertThat(service.paths())
        .containsExactlyInAnyOrder("/busy", "/busy", "/busy", "/busy", "/status/500");
  }

  @Test
  void aServiceThatAsksForHoursIsLeftAlone() {
    service.on("quota", request -> Answer.status(429).with("Retry-After", 36_000));
    Notebook notebook = service.notebook(directory).load("v\na\nb\nc");
    notebook.run("%fetch r --from v --concurrency 1 = params.site + '/quota/' + value");
    assertThat(replies(notebook)).allMatch(error -> error.endsWith("asked to wait 10 hours"));
    assertThat(service.seen()).hasSize(1);
  }

  @Test
  void aDeadServiceIsGivenUp() {
    service.close();
    Notebook notebook =
        service
            .notebook(directory)
            .load(
                IntStream.range(0, 500).mapToObj(row -> "\n" + row).collect(joining("", "v", "")));
    assertThat(
            notebook
                .run("%fetch r --from v --concurrency 1 --retries 0 = params.site + '/' + value")
                .text())
        .contains(
            "450 rows: not asked, because the service could not be reached",
            " 50 rows: the service could not be reached");
    assertThat(notebook.run("%reconcile v --service ${site}/reconcile --retries 0").text())
        .contains("did not describe itself", "0 matched, 500 failed");
  }

  private static List<String> replies(Notebook notebook) {
    return notebook
        .table()
        .get("rows")
        .valueStream()
        .map(row -> Cells.label(CellJson.read(row.get(1))))
        .toList();
  }

  private static Answer gzipped(byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return new Answer(200, bytes.toByteArray()).with("Content-Encoding", "gzip");
  }
}
