package dev.irefine.workflow.suggest;

import static dev.irefine.analysis.quality.Deviation.BLANKS;
import static dev.irefine.analysis.quality.Deviation.OTHERS;
import static dev.irefine.analysis.quality.Deviation.TYPOS;

import dev.irefine.analysis.quality.Agreement;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.Confounder;
import dev.irefine.analysis.quality.FunctionalDependencies;
import dev.irefine.analysis.quality.FunctionalDependency;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.Typos;
import dev.irefine.analysis.quality.VoteRule;
import dev.irefine.model.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Judges how far a dependency can be trusted to correct the cells that go against it.
 *
 * <p>Disagreement alone is never sure, since people move and prices change. It takes a second sign:
 * the value is a misspelling of the group's, or it contradicts the rest of its own row.
 */
final class DependencyEvidence {
  /** Short texts and numbers are often one edit apart by chance. */
  private static final int MAX_SHORT_LENGTH = 4;

  /** With fewer groups, an agreement may be a feature of those groups and no rule. */
  private static final int MIN_GROUPS = 8;

  private final FunctionalDependency dependency;
  private final TableSample table;
  private final ColumnSample column;
  private final Agreement agreement;
  private final boolean strong;
  private final boolean hasSources;

  /** The other columns that the same key determines. */
  private final List<FunctionalDependency> siblings;

  DependencyEvidence(FunctionalDependency dependency, TableSample table) {
    this.dependency = dependency;
    this.table = table;
    column = dependency.target();
    agreement = dependency.agreementWithoutTypos();
    strong = FunctionalDependencies.isStrong(agreement);
    hasSources = SourceColumn.exists(dependency, table);
    siblings =
        table.dependencies().from(dependency.key()).stream()
            .filter(sibling -> !sibling.target().equals(column))
            .toList();
  }

  boolean isWorthAVote() {
    return strong || hasSources;
  }

  /**
   * A typo comes alone: a row that also has other values in the sibling columns is about something
   * else. And where real exceptions abound, a few of them resemble the usual value by chance.
   */
  boolean areTyposSure() {
    List<Integer> typos = dependency.rows(TYPOS);
    boolean mayBeOtherAmounts =
        holdsAmounts()
            && (!table.isWhole()
                || share(typos, row -> Numbers.parse(column.labelAt(row)) != null) > 0);
    boolean nearByChance =
        column.share(
                    label ->
                        label.length() <= MAX_SHORT_LENGTH
                            || label.chars().anyMatch(Character::isDigit))
                > 0.5
            && 3 * typos.size() < dependency.rows(OTHERS).size();
    return strong
        && !mayBeOtherAmounts
        && !nearByChance
        && share(typos, this::differsElsewhere) < 0.5;
  }

  /**
   * A second key that spares the likely typos for which there is another explanation. It accounts
   * for many of them, or it shows that one of them is about something else.
   */
  Optional<ColumnSample> keyAgainstFalseTypos() {
    return Confounder.find(dependency, TYPOS, table)
        .map(Confounder::column)
        .or(
            () ->
                witnesses()
                    .filter(
                        witness ->
                            share(dependency.rows(TYPOS), row -> witness.deviates(row, OTHERS)) > 0)
                    .map(FunctionalDependency::target)
                    .findFirst());
  }

  /**
   * A second key that shows the other values to come from other things' rows. Someone who has moved
   * has the county of the new city. A wrong city is outvoted twice: by its group, and by the county
   * in its own row. With both keys, a row whose first key is the wrong cell is left alone too.
   */
  Optional<ColumnSample> keyAgainstOtherValues() {
    return strong && !holdsQuantities() && !areSystematic()
        ? witnesses()
            .filter(this::contradictsOtherValues)
            .map(FunctionalDependency::target)
            .findFirst()
        : Optional.empty();
  }

  /**
   * Slips are scattered. Groups that split into camps, or rows that a better key explains, show
   * that the key is just too coarse. So does a loose agreement on one of very few values.
   */
  boolean lookLikeSlips() {
    List<FunctionalDependency> better =
        table.dependencies().to(column).stream()
            .filter(other -> other.agreement().within() > dependency.agreement().within())
            .toList();
    boolean loose =
        agreement.chance() > 0.3 && agreement.comparisons() > 30 && agreement.kappa() < 0.85;
    return hasSources
        || (!loose
            && dependency.shareClearlyOutvoted() >= 0.6
            && !areSystematic()
            && share(
                    dependency.rows(OTHERS),
                    row -> better.stream().anyMatch(other -> other.confirms(row)))
                < 0.5);
  }

  /**
   * The rule that fills only the sure blanks, if there are such. A blank gives no second sign, so
   * the dependency must be nearly exact, or many rows must agree. A missing date or amount may not
   * have come about yet. In a column that is mostly blank, a blank is the normal state.
   */
  Optional<VoteRule> sureFill() {
    if (2 * column.filled() <= table.rows() || agreement.evidence() < 8) {
      return Optional.empty();
    } else if (agreement.kappa() >= 0.99 && !holdsQuantities()) {
      return Optional.of(new VoteRule(Set.of(BLANKS), 80, 2));
    }
    return agreement.kappa() >= (hasSources ? 0.75 : 0.9)
            && dependency.key().labels().size() >= MIN_GROUPS
        ? Optional.of(new VoteRule(Set.of(BLANKS), 85, 5))
        : Optional.empty();
  }

  private boolean differsElsewhere(int row) {
    return 2 * siblings.stream().filter(sibling -> sibling.deviates(row, OTHERS)).count()
        >= Math.max(1, siblings.size());
  }

  /** The siblings that this column determines too, the most exact first. */
  private Stream<FunctionalDependency> witnesses() {
    return siblings.stream()
        .filter(sibling -> implied(sibling).isPresent())
        .sorted(Comparator.comparingDouble(sibling -> -sibling.agreement().kappa()));
  }

  private Optional<FunctionalDependency> implied(FunctionalDependency sibling) {
    return table.dependencies().from(column).stream()
        .filter(own -> own.target().equals(sibling.target()))
        .findAny();
  }

  private boolean contradictsOtherValues(FunctionalDependency witness) {
    FunctionalDependency implied = implied(witness).orElseThrow();
    List<Integer> rows = dependency.rows(OTHERS).stream().filter(witness::confirms).toList();
    IntPredicate contradicted =
        row -> implied.deviates(row, OTHERS) || implied.deviates(row, TYPOS);
    return rows.size() >= (table.isWhole() ? 1 : 20)
        && share(rows, contradicted) >= 0.5
        && share(rows, contradicted.or(this::isLoneNeighbour)) >= 0.9;
  }

  /** Such a value is more likely a slip than not, so it is no evidence against the others. */
  private boolean isLoneNeighbour(int row) {
    return column.count(column.codes()[row]) == 1
        && Typos.isNear(column.labelAt(row), column.labels().get(dependency.expected(row)));
  }

  /** Whether another column accounts for most of the values that disagree. */
  private boolean areSystematic() {
    int explained =
        Stream.of(TYPOS, OTHERS)
            .flatMap(kind -> Confounder.find(dependency, kind, table).stream())
            .mapToInt(confounder -> confounder.rows().size())
            .sum();
    return 2 * explained > dependency.rows(TYPOS).size() + dependency.rows(OTHERS).size();
  }

  private boolean holdsAmounts() {
    return column.share(label -> Numbers.parse(label) != null) > 0.5 && !column.holdsDigitCodes();
  }

  private boolean holdsQuantities() {
    return column.holdsMeasurements() || (holdsAmounts() && !column.isNamedAsIdentifier());
  }

  private static double share(List<Integer> rows, IntPredicate test) {
    return rows.stream().filter(test::test).count() / (double) Math.max(1, rows.size());
  }
}
