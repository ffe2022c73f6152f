package dev.irefine.formats.header;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;

/**
 * How many fields the rows of a table have.
 *
 * @param fields the commonest count
 * @param used that count without the trailing fields that are empty in all such rows
 */
public record RowWidth(int fields, int used) {
  /** Comments and rows of one field do not count unless all are such, as they may be titles. */
  public static RowWidth of(List<SampleRow> rows) {
    int fields =
        rows.stream()
            .filter(row -> row.size() > 1 && !row.isBlank())
            .collect(groupingBy(row -> row.isComment() ? -row.size() : row.size(), counting()))
            .entrySet()
            .stream()
            .max(
                Map.Entry.<Integer, Long>comparingByKey((a, b) -> Boolean.compare(a > 0, b > 0))
                    .thenComparing(Map.Entry.comparingByValue())
                    .thenComparing(Map.Entry.comparingByKey()))
            .map(commonest -> Math.abs(commonest.getKey()))
            .orElse(1);
    int used =
        rows.stream().filter(row -> row.size() == fields).mapToInt(SampleRow::end).max().orElse(1);
    return new RowWidth(fields, used);
  }

  public boolean fits(SampleRow row) {
    return row.size() >= used && row.end() <= fields;
  }
}
