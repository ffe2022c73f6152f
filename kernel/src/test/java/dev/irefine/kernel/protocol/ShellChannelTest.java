package dev.irefine.kernel.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The paths that a real language cannot be made to take on demand. */
class ShellChannelTest {
  private final MessageCodec codec = new MessageCodec(new Signer("secret"));
  private final FakeInterpreter interpreter = new FakeInterpreter();
  private final List<JupyterMessage> replies = new ArrayList<>();
  private final List<JupyterMessage> broadcasts = new ArrayList<>();
  private final ShellChannel shell =
      new ShellChannel(
          codec,
          into(replies),
          new IoPubChannel(codec, into(broadcasts)),
          new KernelInfo(
              "fake", "1", "", new KernelInfo.Language("fake", "1", "text/plain", ".f", "text")),
          interpreter);

  @Test
  void progressIsDisplayedOnceAndThenUpdated() {
    run("progress progress");
    assertThat(broadcasts)
        .extracting(JupyterMessage::type)
        .containsExactly(
            "status", "execute_input", "display_data", "update_display_data", "status");
    assertThat(broadcasts.subList(2, 4))
        .extracting(message -> message.content().at("/transient/display_id").asText())
        .containsOnly("bar");
  }

  @Test
  void aBugInAnAnswerReachesTheCommAsAnError() {
    for (String type : List.of("comm_open", "comm_msg")) {
      shell.receive(
          codec.encode(
              List.of(),
              type,
              ProtocolJson.empty(),
              Map.of("comm_id", "c", "target_name", "fake")));
      shell.serveNext();
    }
    assertThat(broadcasts.get(3).content().at("/data/error").asText()).contains("no answers");
    assertThat(replies).isEmpty();
  }

  @Test
  void idleWorkGoesOnOnlyUntilARequestArrives() {
    run("first");
    interpreter.whenIdle =
        () -> {
          if (interpreter.calls.size() == 4) {
            shell.receive(
                codec.encode(
                    List.of(), "execute_request", ProtocolJson.empty(), Map.of("code", "second")));
          }
        };
    shell.serveNext();
    assertThat(interpreter.calls)
        .containsExactly("first in null", "idle", "idle", "idle", "second in null");
  }

  @Test
  void anErrorReplacesProgress() {
    run("progress fail");
    assertThat(broadcasts)
        .extracting(JupyterMessage::type)
        .endsWith("display_data", "clear_output", "error", "status");
  }

  @ParameterizedTest
  @CsvSource({"bug, IllegalStateException: first line", "overflow, StackOverflowError"})
  void aBugIsReportedInOneLineAndTheNextCellRuns(String code, String ending) {
    assertThat(run(code).path("evalue").asText()).endsWith(ending).hasLineCount(1);
    assertThat(run("next").path("execution_count").asInt()).isEqualTo(2);
  }

  @Test
  void aBugOutsideACellGetsAnErrorReplyAndIdle() {
    JsonNode reply = ask("is_complete_request", Map.of("code", "bug"));
    assertThat(reply.path("status").asText()).isEqualTo("error");
    assertThat(reply.fieldNames())
        .toIterable()
        .containsOnly("status", "ename", "evalue", "traceback");
    assertThat(broadcasts)
        .extracting(message -> message.content().path("execution_state").asText())
        .containsExactly("busy", "idle");
  }

  @Test
  void onlyIncompleteCodeHasAnIndent() {
    assertThat(ask("is_complete_request", Map.of("code", "f()")))
        .isEqualTo(ProtocolJson.empty().put("status", "complete"));
    assertThat(ask("is_complete_request", Map.of("code", "f(")))
        .isEqualTo(ProtocolJson.empty().put("status", "incomplete").put("indent", ""));
  }

  @Test
  void aShutdownRequestIsServedOnThisChannelToo() {
    run("first");
    assertThat(shell.shutdown()).isNotDone();

    assertThat(ask("shutdown_request", Map.of("restart", true)))
        .isEqualTo(ProtocolJson.empty().put("status", "ok").put("restart", true));
    assertThat(shell.shutdown()).isDone();
  }

  @Test
  void anInterruptThatOutlivesItsCellDoesNotReachTheNext() {
    run("interrupted");
    assertThat(run("next").path("status").asText()).isEqualTo("ok");
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void theCellIdReachesTheInterpreter() {
    List<byte[]> json =
        Stream.of(
                Map.of("msg_type", "execute_request"),
                Map.of(),
                Map.of("cellId", "c7"),
                Map.of("code", "named"))
            .map(ProtocolJson::write)
            .toList();
    List<byte[]> frames = new ArrayList<>(json);
    frames.addAll(0, List.of("<IDS|MSG>".getBytes(UTF_8), new Signer("secret").sign(json)));
    shell.receive(frames);
    shell.serveNext();
    run("unnamed");
    assertThat(interpreter.calls).containsExactly("named in c7", "unnamed in null");
  }

  @Test
  void aCellMayBeLongerThanJacksonAllowsByDefault() {
    assertThat(run("x".repeat(21_000_000)).path("status").asText()).isEqualTo("ok");
  }

  @Test
  void cursorsCountCodePointsOnTheWireAndUtf16Inside() {
    Random random = new Random(1);
    int[] alphabet = "aé東🦀".codePoints().toArray();
    for (int round = 0; round < 200; round++) {
      int[] points = random.ints(random.nextInt(8), 0, 4).map(i -> alphabet[i]).toArray();
      int cursor = random.nextInt(points.length + 3);
      int inside = Math.min(cursor, points.length);
      String code = new String(points, 0, points.length);

      JsonNode reply = ask("complete_request", Map.of("code", code, "cursor_pos", cursor));

      assertThat(reply.at("/matches/0").asText()).isEqualTo(new String(points, 0, inside));
      assertThat(reply.path("cursor_start").asInt()).isEqualTo(inside);
      assertThat(reply.path("cursor_end").asInt()).isEqualTo(points.length);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"hist_access_type": "tail", "n": 1, "output": true} | [[1,3,["a.c","a.c"]]]
          {"hist_access_type": "range", "start": 2, "stop": 3} | [[1,2,"abc"]]
          {"hist_access_type": "range", "start": 3, "stop": null} | [[1,3,"a.c"]]
          {"hist_access_type": "range", "session": -1} | []
          {"hist_access_type": "search", "pattern": "a.*"} | [[1,1,"a.c"],[1,3,"a.c"]]
          {"hist_access_type": "search", "pattern": "a?c", "unique": true} | [[1,2,"abc"],[1,3,"a.c"]]
          """)
  void historyIsFoundByTailRangeOrGlob(String query, String rows) throws IOException {
    Stream.of("a.c", "abc", "a.c").forEach(this::run);
    assertThat(ask("history_request", ProtocolJson.MAPPER.readTree(query)).path("history"))
        .hasToString(rows);
  }

  private JsonNode run(String code) {
    return ask("execute_request", Map.of("code", code));
  }

  private JsonNode ask(String type, Object content) {
    shell.receive(codec.encode(List.of(), type, ProtocolJson.empty(), content));
    shell.serveNext();
    return replies.get(replies.size() - 1).content();
  }

  private MessageSender into(List<JupyterMessage> messages) {
    return frames -> messages.add(codec.decode(frames).orElseThrow());
  }
}
