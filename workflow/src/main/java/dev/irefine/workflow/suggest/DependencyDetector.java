package dev.irefine.workflow.suggest;

import static dev.irefine.analysis.quality.Deviation.BLANKS;
import static dev.irefine.analysis.quality.Deviation.OTHERS;
import static dev.irefine.analysis.quality.Deviation.TYPOS;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.Deviation;
import dev.irefine.analysis.quality.FunctionalDependency;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.VoteRule;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.cells.MostCommonEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the cells that disagree with their group, where one column nearly determines another. */
final class DependencyDetector {
  private final ColumnSample column;
  private final TableSample table;
  private final FunctionalDependency dependency;
  private final DependencyEvidence evidence;

  private DependencyDetector(FunctionalDependency dependency, TableSample table) {
    this.dependency = dependency;
    this.table = table;
    column = dependency.target();
    evidence = new DependencyEvidence(dependency, table);
  }

  static List<Finding> inspect(ColumnSample column, TableSample table, boolean fillsBlanks) {
    return table
        .dependencies()
        .best(column)
        .map(dependency -> new DependencyDetector(dependency, table).findings(fillsBlanks))
        .orElse(List.of());
  }

  private List<Finding> findings(boolean fillsBlanks) {
    if (!evidence.isWorthAVote()) {
      return List.of();
    }
    var findings = new ArrayList<Finding>();
    List<String> key = List.of(dependency.key().name());
    boolean sureOfTypos = mayOccur(TYPOS) && evidence.areTyposSure();
    if (sureOfTypos) {
      findings.add(
          finding(
                  "with a misspelling of the value in the",
                  VoteRule.of(TYPOS),
                  keysWith(evidence.keyAgainstFalseTypos()))
              .sureIf(true));
    }
    Optional<ColumnSample> witness = evidence.keyAgainstOtherValues();
    if (witness.isPresent()) {
      var clearly = new VoteRule(Set.of(OTHERS), 70, 3);
      findings.add(
          finding("with a value that fits neither its own row nor the", clearly, keysWith(witness))
              .sureIf(true));
    }
    if ((mayOccur(OTHERS) || (mayOccur(TYPOS) && !sureOfTypos)) && evidence.lookLikeSlips()) {
      findings.add(finding("with a different value from most", VoteRule.of(TYPOS, OTHERS), key));
    }
    boolean hasBlanks =
        column.scan().texts() + column.scan().others() < table.grid().rows().count();
    if (fillsBlanks && hasBlanks && mayOccur(BLANKS)) {
      evidence
          .sureFill()
          .ifPresent(
              rule ->
                  findings.add(
                      finding("left blank, whose value is clear from the", rule, key)
                          .sureIf(true)));
      findings.add(finding("left blank, unlike", VoteRule.of(BLANKS), key));
    }
    return findings;
  }

  private List<String> keysWith(Optional<ColumnSample> second) {
    return Stream.concat(Stream.of(dependency.key()), second.stream())
        .map(ColumnSample::name)
        .toList();
  }

  private Finding finding(String description, VoteRule rule, List<String> keys) {
    return Finding.ofCells(
        Suggestion.Kind.DEPENDENCY,
        column,
        description + " other rows with the same " + Words.list(keys) + ".",
        Fix.steps(new MostCommonEdit(Selection.ALL, column.name(), keys, rule)));
  }

  private boolean mayOccur(Deviation kind) {
    return !table.isWhole() || !dependency.rows(kind).isEmpty();
  }
}
