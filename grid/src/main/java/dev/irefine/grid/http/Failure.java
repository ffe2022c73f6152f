package dev.irefine.grid.http;

import dev.irefine.grid.text.Durations;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpHeaders;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Why a request got no answer. The message becomes a cell's error, so it holds no address and no
 * credential.
 */
public final class Failure extends Exception {
  private static final long serialVersionUID = 1;
  private static final int TOO_LARGE = 413;

  private final Kind kind;
  private final int status;
  private final @Nullable Duration pause;

  /** A failure that asking again would only repeat. */
  public Failure(String cause) {
    this(cause, Kind.REJECTED, 0, null);
  }

  private Failure(String cause, Kind kind, int status, @Nullable Duration pause) {
    super(cause, null, false, false);
    this.kind = kind;
    this.status = status;
    this.pause = pause;
  }

  /** Of the connection. It is in our own words, since the client's may quote the request. */
  public static Failure of(IOException thrown, Patience patience) {
    if (has(thrown, UnresolvedAddressException.class)) {
      return new Failure("the host's name is not known", Kind.UNAVAILABLE, 0, null);
    } else if (has(thrown, ConnectException.class)) {
      return new Failure("the service could not be reached", Kind.UNAVAILABLE, 0, null);
    } else if (has(thrown, SSLException.class)) {
      // Also thrown when a connection breaks later on.
      return new Failure(
          "no secure connection could be made; Java may not trust the certificate",
          Kind.CRASHED,
          0,
          null);
    }
    String cause =
        has(thrown, HttpTimeoutException.class)
            ? "the service gave no reply within " + Durations.words(patience.span())
            : "the reply broke off, or was not HTTP";
    return new Failure(cause, Kind.CUT_OFF, 0, null);
  }

  static Failure ofStatus(int status, HttpHeaders headers) {
    Kind kind =
        switch (status) {
          case 408, 429, 503 -> Kind.UNAVAILABLE;
          case 502, 504 -> Kind.CUT_OFF;
          default -> status >= 500 ? Kind.CRASHED : Kind.REJECTED;
        };
    Duration pause = headers.firstValue("Retry-After").flatMap(Failure::retryAfter).orElse(null);
    return new Failure(
        "the service answered HTTP " + status + meaning(status), kind, status, pause);
  }

  /** Whether asking again could succeed. */
  public boolean mayPass() {
    return kind == Kind.UNAVAILABLE || kind == Kind.CUT_OFF;
  }

  /** Whether the server may have acted on the request all the same. */
  public boolean mayHaveArrived() {
    return kind == Kind.CUT_OFF || kind == Kind.CRASHED;
  }

  public boolean isTooLarge() {
    return status == TOO_LARGE;
  }

  /** How long the service asked to be left alone. */
  public Optional<Duration> pause() {
    return Optional.ofNullable(pause);
  }

  private static boolean has(Throwable thrown, Class<? extends Throwable> cause) {
    return ExceptionUtils.indexOfType(thrown, cause) >= 0;
  }

  /** RFC 9110 allows a number of seconds or a date. */
  private static Optional<Duration> retryAfter(String value) {
    try {
      return Optional.of(
          value.matches("\\d{1,12}")
              ? Duration.ofSeconds(Long.parseLong(value))
              : Duration.between(
                  Instant.now(), ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)));
    } catch (DateTimeParseException unreadable) {
      return Optional.empty();
    }
  }

  private static String meaning(int status) {
    return switch (status) {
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
