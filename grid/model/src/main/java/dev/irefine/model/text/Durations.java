package dev.irefine.model.text;

import dev.irefine.model.error.Words;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spans of time as people write them. */
public final class Durations {
  private static final Pattern TYPED =
      Pattern.compile("(\\d{1,9}(?:\\.\\d{1,6})?) ?(ms|s|m|min|h|d|w)");

  private Durations() {}

  /** Reads such as {@code 500ms}, {@code 1.5h} or {@code 7d}. Only zero needs no unit. */
  public static Optional<Duration> parse(String text) {
    Matcher typed = TYPED.matcher(text.equals("0") ? "0s" : text);
    if (!typed.matches()) {
      return Optional.empty();
    }
    Duration unit =
        switch (typed.group(2)) {
          case "ms" -> Duration.ofMillis(1);
          case "s" -> Duration.ofSeconds(1);
          case "h" -> Duration.ofHours(1);
          case "d" -> Duration.ofDays(1);
          case "w" -> Duration.ofDays(7);
          default -> Duration.ofMinutes(1);
        };
    return Optional.of(
        Duration.ofMillis(Math.round(Double.parseDouble(typed.group(1)) * unit.toMillis())));
  }

  /** The duration in words, in the largest unit of which it has two or more. */
  public static String words(Duration span) {
    if (span.toDays() >= 2) {
      return Words.count(span.toDays(), "day");
    } else if (span.toHours() >= 2) {
      return Words.count(span.toHours(), "hour");
    } else if (span.toMinutes() >= 2) {
      return Words.count(span.toMinutes(), "minute");
    }
    return span.toSeconds() >= 1
        ? Words.count(span.toSeconds(), "second")
        : Math.max(0, span.toMillis()) + " ms";
  }
}
