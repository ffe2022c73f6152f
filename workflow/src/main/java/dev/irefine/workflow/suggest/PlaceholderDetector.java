package dev.irefine.workflow.suggest;

import com.google.common.collect.Maps;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.Placeholder;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds text that stands for a blank. It is sure where the text could not be one of the values. */
final class PlaceholderDetector {
  private static final int MAX_CODE_LENGTH = 3;

  private PlaceholderDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    Set<String> found = column.scan().placeholders();
    if (found.isEmpty()) {
      return List.of();
    }
    double values = column.share(label -> !found.contains(label));
    Predicate<String> isWord =
        label -> !found.contains(label) && label.chars().noneMatch(Character::isDigit);
    boolean amongWords = column.share(isWord) > 0.1 * values;
    boolean amongCodes =
        column.share(isWord.and(label -> label.length() <= MAX_CODE_LENGTH)) > 0.1 * values;
    Map<Boolean, List<String>> bySureness =
        found.stream()
            .collect(
                Collectors.partitioningBy(
                    text ->
                        switch (Placeholder.of(text).orElseThrow()) {
                          case UNMISTAKABLE -> true;
                          case MARK -> !amongCodes;
                          case WORD -> !amongWords;
                          case DOUBTFUL -> false;
                        }));
    return bySureness.entrySet().stream()
        .filter(texts -> !texts.getValue().isEmpty())
        .map(texts -> blanking(column, texts.getValue(), texts.getKey()))
        .toList();
  }

  private static Finding blanking(ColumnSample column, List<String> texts, boolean sure) {
    String listed = texts.stream().map(Operation::quote).collect(Collectors.joining(" or "));
    return Finding.ofCells(
            Kind.PLACEHOLDER,
            column,
            "with " + listed + (sure ? " in place of a blank." : ", which may stand for a blank."),
            Fix.replacing(column, Maps.toMap(texts, text -> "")))
        .sureIf(sure);
  }
}
