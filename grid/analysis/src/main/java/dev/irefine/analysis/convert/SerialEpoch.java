package dev.irefine.analysis.convert;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways in which spreadsheets number the days. */
public enum SerialEpoch {
  /** Day 0 is not the last of 1899, because spreadsheets count a 29 February 1900. */
  OF_1900("1899-12-30T00:00Z"),
  /** Excel for the Mac used it until 2011. */
  OF_1904("1904-01-01T00:00Z");

  private static final Pattern SERIAL = Pattern.compile("[1-9]\\d{3,4}(?:[.,]\\d++)?");

  /** A smaller number may be a year. */
  private static final int FIRST = 2_200;

  /** The start of 2100. A larger number, such as 99999, is likely to stand for "unknown". */
  private static final int END = 73_051;

  private static final double DAY_SECONDS = Duration.ofDays(1).toSeconds();

  private final OffsetDateTime zero;

  SerialEpoch(String zero) {
    this.zero = OffsetDateTime.parse(zero);
  }

  public String year() {
    return name().substring("OF_".length());
  }

  List<String> options() {
    return this == OF_1900 ? List.of("--serial") : List.of("--serial", year());
  }

  /** The date of a day number, whose fraction is the time of day. Null for any other text. */
  @Nullable OffsetDateTime read(String text) {
    String plain = AsciiForms.of(text);
    if (!SERIAL.matcher(plain).matches()) {
      return null;
    }
    double days = Double.parseDouble(plain.replace(',', '.'));
    return days < FIRST || days >= END ? null : zero.plusSeconds(Math.round(days * DAY_SECONDS));
  }
}
