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
 * Why a request failed. The message may become a cell's error, so it must hold no credentials. Any
 * text after its first colon comes from the server.
 */
public final class RequestFailure extends Exception {
  private static final long serialVersionUID = 1;
  private static final String BEFORE_QUOTE = ": ";
  private static final int NOT_READY = 202;
  private static final int TOO_LARGE = 413;

  /**
   * The statuses that services give when one item of a batch is bad. The Wikibase service gives
   * 403.
   */
  private static final Set<Integer> ABOUT_CONTENT = Set.of(200, 400, 403, 404, 422, 500);

  private final Kind kind;
  private final int status;
  private final @Nullable Duration pause;

  /** A permanent failure, which is not retried. */
  public RequestFailure(String cause) {
    this(cause, Kind.REJECTED, 0, null);
  }

  private RequestFailure(String cause, Kind kind, int status, @Nullable Duration pause) {
    super(cause, null, false, false);
    this.kind = kind;
    this.status = status;
    this.pause = pause;
  }

  /** An error that the service reported in a response with a success status. */
  public static RequestFailure reported(String reason) {
    return ofContent("the service reported an error").quoting(reason);
  }

  /** An unusable response, where a smaller batch might succeed. */
  public static RequestFailure ofContent(String cause) {
    return new RequestFailure(cause, Kind.CRASHED, 200, null);
  }

  /** A connection failure. The client's message is not used, since it may quote the request. */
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

  /** A message without the server's text, which may differ from one request to the next. */
  public static String kindOf(String message) {
    return StringUtils.substringBefore(message, BEFORE_QUOTE);
  }

  /** This failure with the server's text appended, if there is any. */
  public RequestFailure quoting(String words) {
    return words.isEmpty()
        ? this
        : new RequestFailure(getMessage() + BEFORE_QUOTE + words, kind, status, pause);
  }

  /** This failure with a clause of ours inserted before the server's text. */
  public RequestFailure adding(String clause) {
    String message = String.valueOf(getMessage());
    String own = kindOf(message);
    return new RequestFailure(own + clause + message.substring(own.length()), kind, status, pause);
  }

  /** This failure, marked as having happened after the server received the request. */
  public RequestFailure afterArrival() {
    return new RequestFailure(
        String.valueOf(getMessage()), isRetryable() ? Kind.CUT_OFF : Kind.CRASHED, status, pause);
  }

  /** Whether asking again could succeed. */
  public boolean isRetryable() {
    return kind == Kind.UNAVAILABLE || kind == Kind.CUT_OFF;
  }

  /** Whether the server may have acted on the request despite the failure. */
  public boolean mayHaveArrived() {
    return kind == Kind.CUT_OFF || kind == Kind.CRASHED;
  }

  /**
   * Whether one item of a batch could be the cause, so that the other items would succeed alone.
   */
  public boolean mayBeCausedByContent() {
    return ABOUT_CONTENT.contains(status);
  }

  public boolean isTooLarge() {
    return status == TOO_LARGE;
  }

  public boolean isNotReady() {
    return status == NOT_READY;
  }

  /** The HTTP status, or zero if there was no response. */
  public int status() {
    return status;
  }

  /** How long the service asked us to wait, in its {@code Retry-After} header. */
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
