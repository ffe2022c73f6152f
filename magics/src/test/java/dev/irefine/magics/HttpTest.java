package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.WebServer.Answer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What requests carry, and which replies are understood, in a fetch and a load alike. */
class HttpTest {
  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void theUserAgentNamesTheClientAndTheUsersContact() {
    var notebook =
        new Notebook(
            directory,
            Notebook.settings(),
            Map.of("IREFINE_CONTACT", "ann@example.org", "IREFINE_PARAM_site", service.url()));
    notebook.load("v\nRome").run("%reconcile v --service ${site}/reconcile");
    notebook.run("%fetch a --from v = params.site + '/echo/a'");
    notebook.refusal("%%sparql ${site}/status/400\nASK {}");
    assertThat(service.seen())
        .hasSize(4)
        .allMatch(
            request ->
                request
                    .header("User-Agent")
                    .matches("IRefine/\\S+ \\(ann@example.org\\) Apache-HttpClient/5\\S+"));
    assertThat(notebook.refusal("%load ${site}/echo/a --user-agent Zoë")).contains("ASCII");
  }

  @Test
  void cookiesFollowTheRedirectsOfOneRequestAndNoFurther() {
    service.on(
        "door",
        request ->
            "seen=1".equals(request.header("Cookie"))
                ? Answer.of("welcome")
                : Answer.status(302)
                    .with("Set-Cookie", "seen=1; Path=/")
                    .with("Location", "/door"));
    assertBothGive(service.url() + "/door", "welcome");
    assertThat(service.seen())
        .map(request -> request.header("Cookie"))
        .containsExactly(null, "seen=1", null, "seen=1");
  }

  @Test
  void aCookieStaysWithItsSite() {
    try (var other = new WebServer()) {
      other.on("in", request -> Answer.of("cookie " + request.header("Cookie")));
      service.on(
          "out",
          request ->
              Answer.status(302)
                  .with("Set-Cookie", "id=1; Path=/")
                  .with("Location", other.url() + "/in"));
      assertBothGive(service.url() + "/out", "cookie null");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void deflateIsUnpackedWithOrWithoutItsHeader(boolean bare) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(bytes, new Deflater(6, bare))) {
      out.write("café".getBytes(UTF_8));
    }
    service.on(
        "packed",
        request -> new Answer(200, bytes.toByteArray()).with("Content-Encoding", "deflate"));
    assertBothGive(service.url() + "/packed", "café");
  }

  @Test
  void aHostsNameMayHaveAnUnderscore() {
    service.on("host", request -> Answer.of(request.header("Host")));
    service.on("ask", request -> Answer.of("{\"head\": {}, \"boolean\": true}"));
    String site = service.standInFor("my_service.test:8000");
    assertBothGive(site + "/host", "my_service.test:8000");
    assertThat(new Notebook(directory).run("%%sparql " + site + "/ask\nASK {}").text())
        .contains("true");
  }

  @Test
  void a302OnAPostIsExplainedAndFollowedOnlyIfAsked() {
    service.on("old", request -> Answer.status(302).with("Location", "/echo/result?key=1"));
    Notebook notebook = service.notebook(directory).load("v\na");
    assertThat(notebook.run("%fetch r --from v --post value = params.site + '/old'").text())
        .contains(
            "answered the POST with HTTP 302", service.url() + "/echo/result.", "--follow-302");
    assertThat(service.paths()).containsExactly("/old");
    notebook.run("%fetch s --from v --post 1 --follow-302 = params.site + '/old'");
    assertThat(notebook.lines().get(1)).contains("\"text\": \"result\"");
  }

  @Test
  void aLoadIsRetriedLikeAFetch() {
    var tries = new AtomicInteger();
    service.on(
        "file",
        request ->
            switch (tries.incrementAndGet()) {
              case 1 -> Answer.status(503).with("Retry-After", 0);
              case 2 -> Answer.status(202).with("Retry-After", 0);
              case 3 -> {
                request.exchange().sendResponseHeaders(200, 100);
                throw new IOException("cut short on purpose");
              }
              default -> Answer.of("a,b\n1,2\n");
            });
    Notebook notebook = service.notebook(directory);
    notebook.run("%load ${site}/file/t.csv");
    assertThat(notebook.lines()).containsExactly("a,b", "1,2");
    assertThat(notebook.refusal("%load ${site}/status/404")).contains("status 404");
    assertThat(service.seen()).hasSize(5);
  }

  private void assertBothGive(String address, String text) {
    Notebook notebook = new Notebook(directory).load("v\n" + address);
    notebook.run("%fetch r --from v = value");
    assertThat(notebook.lines()).endsWith(address + "," + text);
    notebook.run("%load " + address + " --format lines");
    assertThat(notebook.lines()).endsWith(text);
  }
}
