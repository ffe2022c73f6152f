package dev.irefine.magics.uses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.irefine.magics.Gazetteer;
import dev.irefine.magics.WebServer;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.WebServer.Seen;
import java.net.URLDecoder;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/**
 * A service that tells what it was asked. It answers as a {@link Gazetteer} at {@code /open}, and
 * as a triple store at {@code /answers}. It fails always at {@code /busy}, and four times at {@code
 * /late}. It gives a POST a 302 at {@code /found}, leaves the first request waiting at {@code
 * /silent}, and answers only five requests at once at {@code /crowd}.
 */
final class Witness extends WebServer {
  private static final int CROWD = 5;

  /** A manifest and the names of properties are each asked for alone, before any cell is. */
  private static final int FORERUNNERS = 2;

  Witness(Temper temper) {
    var arrivals = new CountDownLatch(temper == Temper.PATIENT ? FORERUNNERS + CROWD : 0);
    on("open", Witness::answer);
    on("answers", request -> Answer.of("{\"head\": {}, \"boolean\": true}"));

    on(
        "found",
        request ->
            request.body().isEmpty()
                ? answer(request)
                : Answer.status(302).with("Location", "/open/result"));
    on(
        "silent",
        request -> {
          if (temper == Temper.PATIENT && seen().size() == 1) {
            hold();
          }
          return answer(request);
        });
    on("late", request -> seen().size() > 4 ? answer(request) : busy());
    on("busy", request -> busy());
    on(
        "crowd",
        request -> {
          arrivals.countDown();
          if (seen().indexOf(request) - indexOfCrowd() >= FORERUNNERS) {
            arrivals.await();
          }
          return answer(request);
        });
  }

  String testimony() {
    return seen().stream()
        .map(Witness::describe)
        .collect(
            joining("\n", "\nAsked " + seen().size() + " times, " + peak() + " at once:\n", ""));
  }

  private int indexOfCrowd() {
    return (int) paths().stream().takeWhile(path -> !path.startsWith("/crowd")).count();
  }

  private static Answer busy() {
    return Answer.status(503).with("Retry-After", 0);
  }

  private static Answer answer(Seen request) {
    return Answer.of(
        request.rest().isEmpty() ? Gazetteer.reconcile(request) : "of " + request.rest());
  }

  private static String describe(Seen request) {
    return Stream.of(
            request.exchange().getRequestMethod(),
            request.path(),
            request.query(),
            request.header("X-Team"),
            request.header("Authorization"),
            URLDecoder.decode(request.body(), UTF_8),
            request.header("User-Agent"))
        .filter(Objects::nonNull)
        .collect(joining(" "));
  }

  /** Without the option on trial no crowd would ever gather, so there is no waiting for one. */
  enum Temper {
    PATIENT,
    PROMPT
  }
}
