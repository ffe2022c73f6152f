package dev.irefine.workflow.web;

import dev.irefine.grid.cell.CellError;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Why a request got no answer. The message becomes a cell's error, so it holds no address and no
 * credential.
 */
public final class Failure extends Exception {
  private static final long serialVersionUID = 1;
  private static final int TOO_LARGE = 413;
  private static final Set<Integer> PASSING_STATUSES = Set.of(408, 429, 502, 503, 504);

  private final boolean mayPass;
  private final int status;
  private final @Nullable Duration pause;

  /** A failure that asking again would only repeat. */
  public Failure(String cause) {
    this(cause, false, 0, null);
  }

  private Failure(String cause, boolean mayPass, int status, @Nullable Duration pause) {
    super(cause, null, false, false);
    this.mayPass = mayPass;
    this.status = status;
    this.pause = pause;
  }

  /** A failure that may pass, such as a lost connection. */
  static Failure passing(String cause) {
    return new Failure(cause, true, 0, null);
  }

  static Failure ofStatus(int status, HttpHeaders headers) {
    Duration pause = headers.firstValue("Retry-After").flatMap(Failure::retryAfter).orElse(null);
    return new Failure(
        "the service answered HTTP " + status + meaning(status),
        PASSING_STATUSES.contains(status),
        status,
        pause);
  }

  public CellError toCell() {
    return new CellError(String.valueOf(getMessage()));
  }

  boolean mayPass() {
    return mayPass;
  }

  boolean isTooLarge() {
    return status == TOO_LARGE;
  }

  /** How long the service asked to be left alone. */
  Optional<Duration> pause() {
    return Optional.ofNullable(pause);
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
}
