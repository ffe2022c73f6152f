package dev.irefine.formats.lines;

import dev.irefine.formats.header.HeaderSearch;
import dev.irefine.formats.header.RowWidth;
import dev.irefine.formats.header.SampleRow;
import dev.irefine.formats.header.TitleRows;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The columns and the header of a fixed-width file, as found in its first lines.
 *
 * @param header the column names as written, or none
 * @param above the lines above the header
 * @param body the lines above the first row
 */
record FixedLayout(ColumnPositions positions, List<String> header, int above, int body) {
  private static final int SAMPLED_ROWS = 100;
  private static final Pattern RULE = Pattern.compile("[ ]*+[-=_]{2}[-=_ +]*+");
  private static final Pattern PADDING = Pattern.compile("\\H\\h{2,}+\\H");

  static FixedLayout find(List<String> lines, LoadOptions options) {
    List<Long> widths = options.numbers(FixedFormat.WIDTHS, 1);
    OptionalInt givenRow = options.givenHeaderRow();
    if (givenRow.equals(OptionalInt.of(LoadOptions.NO_HEADER))) {
      return new FixedLayout(
          widths.isEmpty() ? ColumnPositions.through(lines) : ColumnPositions.of(widths),
          List.of(),
          0,
          0);
    }
    int above;
    if (givenRow.isPresent()) {
      above = givenRow.getAsInt() - 1;
    } else if (widths.isEmpty()) {
      above = likelyHeader(lines);
    } else {
      ColumnPositions given = ColumnPositions.of(widths);
      above =
          TitleRows.count(
              lines.stream().limit(SAMPLED_ROWS).map(line -> names(given, line)).toList());
    }
    if (above >= lines.size()) {
      throw new Refusal("load", "its first lines have no such header row. Check --header-row.");
    }
    ColumnPositions positions =
        widths.isEmpty() ? positionsAt(lines, above) : ColumnPositions.of(widths);
    if (givenRow.isEmpty()
        && !isUnderlined(lines, above)
        && startsWithValues(lines.subList(above, lines.size()), positions)) {
      return new FixedLayout(positions, List.of(), above, above);
    }
    int body = above + (isUnderlined(lines, above) ? 2 : 1);
    return new FixedLayout(positions, names(positions, lines.get(above)), above, body);
  }

  /** Whether the text is plainly a table: columns under names, with padding between some. */
  boolean isConvincing(List<String> lines) {
    return header.size() > 1
        && lines.size() > body
        && header.stream()
            .allMatch(name -> name.isEmpty() || name.chars().anyMatch(Character::isLetter))
        && lines.stream().skip(above).anyMatch(line -> PADDING.matcher(line).find())
        && lines.stream().noneMatch(line -> line.contains("\t"));
  }

  /**
   * The first line that has a name for most columns. A title has too few words, or else it runs
   * across the gutters of the lines below.
   */
  private static int likelyHeader(List<String> lines) {
    int[] filled =
        IntStream.range(0, lines.size())
            .filter(row -> !lines.get(row).isBlank() && !RULE.matcher(lines.get(row)).matches())
            .limit(TitleRows.SEARCHED)
            .toArray();
    for (int i = 0; i < filled.length; i++) {
      ColumnPositions positions = positionsAt(lines, filled[i]);
      int below = i + 2 < filled.length ? positionsAt(lines, filled[i + 1]).fields() : 0;
      long named = SampleRow.of(names(positions, lines.get(filled[i]))).filled();
      if (named > 1
          && (isUnderlined(lines, filled[i]) || 2 * named > Math.max(positions.fields(), below))) {
        return filled[i];
      }
    }
    return filled.length == 0 ? 0 : filled[0];
  }

  /** A rule in pieces under the header, as databases print, shows the columns exactly. */
  private static ColumnPositions positionsAt(List<String> lines, int header) {
    boolean underlined = isUnderlined(lines, header);
    ColumnPositions ruled =
        ColumnPositions.through(underlined ? List.of(lines.get(header + 1)) : List.of());
    return ruled.fields() > 1
        ? ruled
        : ColumnPositions.under(
            lines.get(header), lines.subList(header + (underlined ? 2 : 1), lines.size()));
  }

  private static boolean startsWithValues(List<String> lines, ColumnPositions positions) {
    List<SampleRow> rows =
        lines.stream()
            .limit(SAMPLED_ROWS)
            .map(line -> SampleRow.of(names(positions, line)))
            .toList();
    return new HeaderSearch(rows, RowWidth.of(rows)).best().body() == 0;
  }

  private static boolean isUnderlined(List<String> lines, int row) {
    return row + 1 < lines.size() && RULE.matcher(lines.get(row + 1)).matches();
  }

  private static List<String> names(ColumnPositions positions, String line) {
    var fields = new ArrayList<@Nullable String>();
    positions.cut(line, fields);
    while (!fields.isEmpty() && fields.get(fields.size() - 1) == null) {
      fields.remove(fields.size() - 1);
    }
    return fields.stream().map(field -> Objects.toString(field, "")).toList();
  }
}
