package dev.irefine.analysis.synthesis;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the parts of the outputs that are numbers: formatted, scaled, rounded, or a band's ends.
 */
final class NumberSearch {
  private static final int MAX_TARGETS = 8;
  private static final int MAX_READINGS = 8;
  private static final List<BigDecimal> UNIT_FACTORS =
      Stream.of("2", "12", "24", "60", "3600", "1024").map(BigDecimal::new).toList();

  private final Specification specification;
  private final PartIndex parts;
  private final List<List<OutputNumber>> written;
  private final List<OutputNumber> targets;

  private NumberSearch(Specification specification, PartIndex parts) {
    this.specification = specification;
    this.parts = parts;
    this.written = specification.outputs().stream().map(OutputNumber::allIn).toList();
    this.targets = written.get(0).stream().limit(MAX_TARGETS).toList();
  }

  /**
   * @param dateParts more numbers to start from, such as a date's year
   */
  static void addParts(
      List<InputColumn> columns,
      List<Formula> dateParts,
      Specification specification,
      PartIndex parts) {
    var search = new NumberSearch(specification, parts);
    if (search.written.stream().noneMatch(List::isEmpty)) {
      List<Formula> readings = NumberReadings.of(columns, specification);
      readings.stream().limit(MAX_READINGS).forEach(search::addFrom);
      dateParts.forEach(search::addRounded);
      dateParts.forEach(part -> search.add(StepRounding.UP.count(part, BigDecimal.valueOf(6), 1)));
      for (Formula combined : NumberReadings.combined(readings)) {
        search.add(combined);
        search.add(combined.within("(", " * 100.0)", 1));
      }
    }
  }

  private void addFrom(Formula number) {
    add(number);
    add(StepRounding.DOWN.count(number, BigDecimal.valueOf(60), 1.6));
    add(number.within("(", " % 60)", 1.6));
    addRounded(number);
    add(number.within("abs(", ")", 1));
    for (int decimals = 0;
        decimals <= 4 && specification.firstOutput().matches("(?i).*\\de[-+].*");
        decimals++) {
      parts.addInAnyCase(
          number.within("(", " * 1.0)", 0).then(".toString(\"%." + decimals + "E\")", 1));
    }
    add(number.within("(", " * -1)", 1.7));
    if (specification.gives(number, Long.class)) {
      parts.add(DateSearch.ordinalSuffix(number));
    }
    for (int power = 1; power <= 9; power++) {
      addScaled(number, BigDecimal.TEN.pow(power), power == 2 || power % 3 == 0 ? 0.8 : 1.6);
    }
    UNIT_FACTORS.forEach(factor -> addScaled(number, factor, 2.4));

    targets.forEach(target -> addLinear(number, target.value()));
  }

  private void addRounded(Formula number) {
    for (int power = -4; power <= 7; power++) {
      addRounded(number, BigDecimal.ONE.scaleByPowerOfTen(power), 1 - 0.02 * power);
      addRounded(number, BigDecimal.valueOf(5).scaleByPowerOfTen(power), 1.15 - 0.02 * power);
      addRounded(number, BigDecimal.valueOf(2).scaleByPowerOfTen(power), 1.6 - 0.02 * power);
      addRounded(number, new BigDecimal("2.5").scaleByPowerOfTen(power), 1.55 - 0.02 * power);
    }
    IntStream.of(3, 4, 6, 8, 12, 15, 30, 60)
        .forEach(step -> addRounded(number, BigDecimal.valueOf(step), 2.6));
    targets.forEach(low -> targets.forEach(high -> addBand(number, low.value(), high.value())));
  }

  private void addScaled(Formula number, BigDecimal factor, double cost) {
    // In binary 1.2345 * 100 is just under 123.45, and would later be rounded down.
    add(number.within("round(", " * " + StepRounding.decimal(factor) + ", 9)", cost));
    add(number.within("(", " / " + StepRounding.decimal(factor) + ")", cost));
    add(StepRounding.DOWN.count(number, factor, cost + 0.6));
    add(StepRounding.UP.count(number, factor, cost + 0.6));
  }

  /** Rounds to a step, and also moves the result to the other end or the middle of that step. */
  private void addRounded(Formula number, BigDecimal step, double cost) {
    if (step.doubleValue() > 1000 * Math.max(1, Math.abs(first(number)))) {
      return;
    }
    if (specification.rows().stream().anyMatch(row -> valueOf(number, row) < 0)
        && step.compareTo(BigDecimal.ONE) >= 0) {
      StepRounding.bySize(number, step, cost + 0.8)
          .forEach(rounded -> add(rounded, /* mayRound= */ false));
    }
    for (StepRounding rounding : StepRounding.values()) {
      Formula rounded = rounding.toMultiple(number, step, cost);
      add(rounded, /* mayRound= */ false);
      if (!Double.isFinite(first(rounded))) {
        continue;
      }
      for (OutputNumber target : targets) {
        BigDecimal unit = target.value().ulp();
        BigDecimal offset =
            target
                .value()
                .subtract(BigDecimal.valueOf(first(rounded)))
                .setScale(9, RoundingMode.HALF_UP);
        boolean isUsual =
            Stream.of(step, step.subtract(unit), unit, step.multiply(new BigDecimal("0.5")))
                .anyMatch(usual -> usual.compareTo(offset.abs()) == 0);
        if (isUsual && offset.signum() != 0 && offset.abs().compareTo(step) <= 0) {
          boolean staysInStep =
              rounding == (offset.signum() > 0 ? StepRounding.DOWN : StepRounding.UP);
          Formula moved = StepRounding.plus(rounded, offset, staysInStep ? 0.7 : 1.6);
          add(staysInStep ? parts.bands().add(rounded, moved) : moved, /* mayRound= */ false);
        }
      }
    }
  }

  /** A band of any width that starts anywhere, such as 18-24. */
  private void addBand(Formula number, BigDecimal low, BigDecimal high) {
    if (low.compareTo(high) >= 0
        || first(number) < low.doubleValue()
        || first(number) > high.doubleValue()) {
      return;
    }
    BigDecimal span = high.subtract(low);
    for (BigDecimal width : List.of(span, span.add(high.ulp()))) {
      BigDecimal start = low.remainder(width);
      double cost = 1 + Math.pow(width.stripTrailingZeros().precision(), 2);
      for (StepRounding rounding : List.of(StepRounding.DOWN, StepRounding.UP)) {
        Formula end =
            start.signum() == 0
                ? rounding.toMultiple(number, width, cost)
                : StepRounding.plus(
                    rounding.toMultiple(
                        StepRounding.plus(number, start.negate(), 0.3), width, cost),
                    start,
                    0.3);
        add(end, /* mayRound= */ false);
        BigDecimal across = rounding == StepRounding.DOWN ? span : span.negate();
        add(parts.bands().add(end, StepRounding.plus(end, across, 0.7)), /* mayRound= */ false);
      }
    }
  }

  /** Any number can be reached by adding or multiplying, so one example is too little evidence. */
  private void addLinear(Formula number, BigDecimal target) {
    if (specification.rows().size() > 1 && first(number) != 0 && Double.isFinite(first(number))) {
      BigDecimal input = BigDecimal.valueOf(first(number));
      add(StepRounding.plus(number, target.subtract(input), 4), /* mayRound= */ false);
      for (int digits = 1; digits <= 5; digits++) {
        BigDecimal factor = target.divide(input, new MathContext(digits));
        add(number.within("(", " * " + StepRounding.literal(factor) + ")", 4 + digits));
      }
    }
  }

  private void add(Formula number) {
    add(number, /* mayRound= */ true);
  }

  /** Adds a number in each format that shows it in the outputs. */
  private void add(Formula number, boolean mayRound) {
    double value = first(number);
    for (OutputNumber target : targets) {
      if (!target.isNear(value)) {
        continue;
      }
      // An output may hold the number twice, as 1:01 does.
      add(number, mayRound, target, UnaryOperator.identity());
      add(number, mayRound, target, Lists::reverse);
    }
  }

  private void add(
      Formula number,
      boolean mayRound,
      OutputNumber target,
      UnaryOperator<List<OutputNumber>> order) {
    number.pool().spend(0);
    var matches = new ArrayList<OutputNumber>();
    boolean isExact = true;
    for (int i = 0; i < written.size() && matches.size() == i; i++) {
      double value = valueOf(number, specification.rows().get(i));
      Optional<OutputNumber> match =
          (i == 0 ? List.of(target) : order.apply(written.get(i)))
              .stream()
                  .filter(shown -> mayRound ? shown.isNear(value) : shown.isExactly(value))
                  .findFirst();
      match.ifPresent(matches::add);
      isExact &= match.isPresent() && match.get().isExactly(value);
    }
    if (matches.size() == written.size()) {
      new NumberFormatting(number, matches).proposals(specification, isExact).forEach(parts::add);
    }
  }

  private double first(Formula number) {
    return valueOf(number, specification.firstRow());
  }

  private static double valueOf(Formula number, int row) {
    return number.value(row) instanceof Number value ? value.doubleValue() : Double.NaN;
  }
}
