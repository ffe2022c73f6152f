package dev.irefine.workflow.operation.check;

import dev.irefine.model.error.Words;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** How many rows may fail a check: a number of them, or a percentage. */
public record Tolerance(BigDecimal amount, boolean isPercentage) {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
  private static final Pattern WRITTEN = Pattern.compile("\\d{1,18}|\\d{1,2}(?:\\.\\d{1,9})?%");

  /** Reads text such as {@code 3} or {@code 0.5%}. Empty for any other, and for 100% or more. */
  public static Optional<Tolerance> parse(String text) {
    return Optional.of(text)
        .filter(WRITTEN.asMatchPredicate())
        .map(written -> new Tolerance(new BigDecimal(text.replace("%", "")), text.endsWith("%")));
  }

  public boolean allows(long failing, long checked) {
    BigDecimal most =
        isPercentage ? amount.multiply(BigDecimal.valueOf(checked)).divide(HUNDRED) : amount;
    return BigDecimal.valueOf(failing).compareTo(most) <= 0;
  }

  /** Such as {@code 3 of 40 rows fail, and --tolerate allows 5%}. */
  public String compare(long failing, long checked) {
    return "%s of %s %s, and --tolerate allows %s"
        .formatted(
            Words.number(failing),
            Words.count(checked, "row"),
            failing == 1 ? "fails" : "fail",
            this);
  }

  @Override
  public String toString() {
    return amount.toPlainString() + (isPercentage ? "%" : "");
  }
}
