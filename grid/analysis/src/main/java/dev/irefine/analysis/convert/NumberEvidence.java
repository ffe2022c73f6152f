package dev.irefine.analysis.convert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decides the unit of a column of numbers, and then its decimal mark. */
final class NumberEvidence implements ReadingEvidence {
  private static final long serialVersionUID = 1;

  /** A column of addresses has any number of "units". Those that sort last are dropped. */
  private static final int MAX_UNITS = 500;

  private static final int WHOLE_PERCENT = 100;

  private final NumberReading given;
  private final TreeMap<Unit, UnitEvidence> byUnit = new TreeMap<>();
  private long numbers;

  NumberEvidence(NumberReading given) {
    this.given = given;
  }

  @Override
  public void add(String text, long rows) {
    WrittenNumber number = WrittenNumber.parse(text);
    if (number == null) {
      return;
    }
    numbers += rows;
    Unit unit = Unit.of(number);
    if (given.unit() == null || given.accepts(unit)) {
      evidenceOf(unit).add(number, new Tally(rows, text));
    }
  }

  @Override
  public ReadingEvidence merge(ReadingEvidence other) {
    var more = (NumberEvidence) other;
    numbers += more.numbers;
    more.byUnit.forEach((unit, evidence) -> evidenceOf(unit).merge(evidence));
    return this;
  }

  @Override
  public Inference infer() {
    if (given.unit() != null) {
      return inferDecimalMark(given.unit(), byUnit.keySet());
    }
    List<Unit> plausible = byUnit.keySet().stream().filter(this::isPlausible).toList();
    long most = plausible.stream().mapToLong(unit -> written(unit).rows()).max().orElse(0);
    List<Unit> commonest = plausible.stream().filter(unit -> written(unit).rows() == most).toList();
    if (commonest.isEmpty()) {
      boolean hasUnits = byUnit.keySet().stream().anyMatch(unit -> !unit.equals(Unit.NONE));
      return inferDecimalMark(hasUnits ? "" : null, List.of(Unit.NONE));
    }
    Unit unit = commonest.get(0);
    if (commonest.size() > 1) {
      return askUnit(unit, commonest.get(1), " have different units, and neither is commoner.");
    } else if (mayDifferInScale(unit)) {
      return askUnit(unit, Unit.NONE, " may be on different scales.");
    }
    return inferDecimalMark(unit.name(), List.of(Unit.NONE, unit));
  }

  /**
   * Whether the unit can be the whole column's. One "300 g" among plain numbers does not make them
   * grams, whereas a currency sign is often left out.
   */
  private boolean isPlausible(Unit unit) {
    long rows = written(unit).rows();
    long plain = written(Unit.NONE).rows();
    return rows > 0
        && switch (unit.kind()) {
          case CURRENCY -> true;
          case PERCENT -> rows >= plain || largest(Unit.NONE) <= WHOLE_PERCENT;
          case MEASURE -> rows >= plain;
          case WORD -> 2 * rows > numbers;
          case NONE, MODIFIER -> false;
        };
  }

  /** Beside 12%, the number 0.05 may mean 5%. Beside 800, the text 1.2m may mean millions. */
  private boolean mayDifferInScale(Unit unit) {
    double plain = largest(Unit.NONE);
    boolean fractions = unit.kind() == Unit.Kind.PERCENT && plain <= 1 && largest(unit) > 1;
    return plain > 0 && (fractions || unit.mayMeanMillions());
  }

  private Inference askUnit(Unit one, Unit other, String predicate) {
    Tally first = written(one);
    Tally second = written(other);
    List<Choice> choices =
        List.of(
            new Choice(
                List.of("--unit", one.name()),
                other.equals(Unit.NONE)
                    ? second.quoted() + " is in " + one.name() + " too"
                    : second.quoted() + " is left as it is",
                new NumberReading(given.decimal(), one.name())),
            new Choice(
                List.of("--unit", other.name()),
                first.quoted() + " is left as it is",
                new NumberReading(given.decimal(), other.name())));
    return new Inference.Ambiguous(
        first.quoted() + " and " + second.quoted() + predicate,
        choices,
        first.plus(written(Unit.NONE)).rows());
  }

  private Inference inferDecimalMark(@Nullable String unit, Collection<Unit> accepted) {
    var evidence = new UnitEvidence();
    accepted.stream().map(byUnit::get).filter(Objects::nonNull).forEach(evidence::merge);
    Votes<DecimalMark> votes = evidence.votes();
    DecimalMark mark = given.decimal();
    var notes = new ArrayList<String>();
    if (mark == null && !votes.isImmaterial()) {
      mark = evidence.decimalMark().orElse(null);
      if (mark == null) {
        return votes.question(
            (rival, text) -> Choice.of(rival.options(), text, new NumberReading(rival, unit)),
            votes.all().rows());
      } else if (votes.ambiguous().any() && votes.only(mark).any()) {
        notes.add(votes.only(mark).quoted() + " shows which mark is the decimal one.");
      }
    }
    long fitting = (mark == null ? votes.all() : votes.fitting(mark)).rows();
    if (fitting == 0) {
      return new Inference.NothingFits();
    }
    var decided = new Inference.Decided(new NumberReading(mark, unit), fitting, notes);
    return evidence.codes().any()
        ? new Inference.Codes(decided, evidence.codes().example())
        : decided;
  }

  private UnitEvidence evidenceOf(Unit unit) {
    UnitEvidence evidence = byUnit.computeIfAbsent(unit, added -> new UnitEvidence());
    if (byUnit.size() > MAX_UNITS) {
      byUnit.pollLastEntry();
    }
    return evidence;
  }

  private Tally written(Unit unit) {
    UnitEvidence evidence = byUnit.get(unit);
    return evidence == null ? Tally.NONE : evidence.all();
  }

  private double largest(Unit unit) {
    UnitEvidence evidence = byUnit.get(unit);
    return evidence == null ? 0 : evidence.largest();
  }
}
