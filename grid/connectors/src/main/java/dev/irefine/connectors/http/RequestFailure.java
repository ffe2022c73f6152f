package dev.irefine.connectors.http;

import dev.irefine.model.text.Durations;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/**
 * Why a request got no answer. The message becomes a cell's error, so it holds no credential. What
 * follows its first colon comes from the server.
 */
public final class RequestFailure extends Exception {
  private static final long serialVersionUID = 1;
  private static final String BEFORE_QUOTE = ": ";
  private static final int NOT_READY = 202;
  private static final int TOO_LARGE = 413;

  /** What services answer when one item of a batch is bad. Wikibase's answers 403. */
  private static final Set<Integer> ABOUT_CONTENT = Set.of(200, 400, 403, 404, 422, 500);

  private final Kind kind;
  private final int status;
  private final @Nullable Duration pause;

  /** A failure that asking again would only repeat. */
  public RequestFailure(String cause) {
    this(cause, Kind.REJECTED, 0, null);
  }

  private RequestFailure(String cause, Kind kind, int status, @Nullable Duration pause) {
    super(cause, null, false, false);
    this.kind = kind;
    this.status = status;
    this.pause = pause;
  }

  /** An error that came with the status of a success. */
  public static RequestFailure reported(String reason) {
    return ofContent("the service reported an error").quoting(reason);
  }

  /** A reply that cannot be used, where one to a smaller batch might be. */
  public static RequestFailure ofContent(String cause) {
    return new RequestFailure(cause, Kind.CRASHED, 200, null);
  }

  /** Of the connection. It is in our own words, since the client's may quote the request. */
  static RequestFailure of(IOException thrown, Deadline deadline) {
    if (has(thrown, UnknownHostException.class)) {
      return new RequestFailure("the host's name is not known", Kind.UNAVAILABLE, 0, null);
    } else if (has(
        thrown,
        ConnectException.class,
        ConnectTimeoutException.class,
        NoRouteToHostException.class)) {
      return new RequestFailure("the service could not be reached", Kind.UNAVAILABLE, 0, null);
    } else if (has(thrown, SSLException.class)) {
      boolean unsent = has(thrown, SSLHandshakeException.class, SSLPeerUnverifiedException.class);
      return new RequestFailure(
          "no secure connection could be made; Java may not trust the certificate",
          unsent ? Kind.REJECTED : Kind.CRASHED,
          0,
          null);
    }
    String cause =
        has(thrown, SocketTimeoutException.class)
            ? "the service gave no reply within " + Durations.words(deadline.span())
            : "the reply broke off, or was not HTTP";
    return new RequestFailure(cause, Kind.CUT_OFF, 0, null);
  }

  static RequestFailure ofStatus(int status, String retryAfter) {
    Kind kind =
        switch (status) {
          case 408, 429, 503 -> Kind.UNAVAILABLE;
          case NOT_READY, 502, 504 -> Kind.CUT_OFF;
          default -> status >= 500 || status < 300 ? Kind.CRASHED : Kind.REJECTED;
        };
    return new RequestFailure(
        "the service answered HTTP " + status + meaning(status), kind, status, pause(retryAfter));
  }

  /** A message without the server's own words, which may differ from one request to the next. */
  public static String kindOf(String message) {
    return StringUtils.substringBefore(message, BEFORE_QUOTE);
  }

  /** With the server's own words, if there are any. */
  public RequestFailure quoting(String words) {
    return words.isEmpty()
        ? this
        : new RequestFailure(getMessage() + BEFORE_QUOTE + words, kind, status, pause);
  }

  /** With more of our own words, which go before the server's. */
  public RequestFailure adding(String clause) {
    String message = String.valueOf(getMessage());
    String own = kindOf(message);
    return new RequestFailure(own + clause + message.substring(own.length()), kind, status, pause);
  }

  /** The same, where the server had already got the request. */
  public RequestFailure afterArrival() {
    return new RequestFailure(
        String.valueOf(getMessage()), mayPass() ? Kind.CUT_OFF : Kind.CRASHED, status, pause);
  }

  /** Whether asking again could succeed. */
  public boolean mayPass() {
    return kind == Kind.UNAVAILABLE || kind == Kind.CUT_OFF;
  }

  /** Whether the server may have acted on the request all the same. */
  public boolean mayHaveArrived() {
    return kind == Kind.CUT_OFF || kind == Kind.CRASHED;
  }

  /** Whether a part of what was sent could be the cause, so that the rest would succeed. */
  public boolean mayLieInContent() {
    return ABOUT_CONTENT.contains(status);
  }

  public boolean isTooLarge() {
    return status == TOO_LARGE;
  }

  public boolean isNotReady() {
    return status == NOT_READY;
  }

  /** Zero if there was none. */
  public int status() {
    return status;
  }

  /** How long the service asked to be left alone. */
  public Optional<Duration> pause() {
    return Optional.ofNullable(pause);
  }

  private static boolean has(Throwable thrown, Class<?>... causes) {
    return ExceptionUtils.stream(thrown)
        .anyMatch(link -> Stream.of(causes).anyMatch(cause -> cause.isInstance(link)));
  }

  /** RFC 9110 allows a number of seconds, or a date in one of three forms. */
  private static @Nullable Duration pause(String retryAfter) {
    if (retryAfter.matches("\\d{1,12}")) {
      return Duration.ofSeconds(Long.parseLong(retryAfter));
    }
    Instant date = DateUtils.parseStandardDate(retryAfter);
    return date == null ? null : Duration.between(Instant.now(), date);
  }

  private static String meaning(int status) {
    return switch (status) {
      case NOT_READY -> " (its answer is not ready)";
      case 400 -> " (a bad request)";
      case 401 -> " (credentials are missing or wrong)";
      case 403 -> " (forbidden)";
      case 404 -> " (not found)";
      case TOO_LARGE -> " (the request is too large)";
      case 429 -> " (too many requests)";
      case 500 -> " (an error of its own)";
      case 502, 503, 504 -> " (unavailable)";
      default -> "";
    };
  }

  private enum Kind {
    REJECTED,
    UNAVAILABLE,
    CUT_OFF,
    CRASHED
  }
}
