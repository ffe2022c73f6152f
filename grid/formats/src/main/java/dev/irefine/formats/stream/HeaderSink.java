package dev.irefine.formats.stream;

import dev.irefine.formats.header.TitleRows;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.table.LoadNotes;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Buffers the first rows until it has found the header row, and then passes on the rows below it.
 */
final class HeaderSink implements RowSink {
  private final RowSink body;
  private final LoadOptions options;
  private final OptionalInt givenRow;
  private final List<List<@Nullable Object>> held = new ArrayList<>();
  private long skipped;
  private boolean named;

  HeaderSink(RowSink body, LoadOptions options) {
    this.body = body;
    this.options = options;
    this.givenRow = options.givenHeaderRow();
    this.named = givenRow.equals(OptionalInt.of(LoadOptions.NO_HEADER));
  }

  @Override
  public boolean add(List<? extends @Nullable Object> cells) {
    if (named) {
      return body.add(cells);
    } else if (held.isEmpty() && isAboveHeader(cells)) {
      skipped++;
      return true;
    }
    held.add(new ArrayList<>(cells));
    return (givenRow.isEmpty() && held.size() <= TitleRows.SEARCHED) || release();
  }

  @Override
  public void name(List<String> columns) {
    body.name(columns);
  }

  @Override
  public void note(String sentence) {
    body.note(sentence);
  }

  @Override
  public void warn(String sentences) {
    body.warn(sentences);
  }

  void finish() {
    if (!named && held.isEmpty()) {
      throw new Refusal(
          "load",
          givenRow.isEmpty()
              ? "it is empty. Check that it was saved or copied whole."
              : "it ends before the header row. Check --header-row.");
    } else if (!named) {
      release();
    }
  }

  private boolean isAboveHeader(List<? extends @Nullable Object> cells) {
    return givenRow.isPresent()
        ? skipped + 1 < givenRow.getAsInt()
        : cells.stream().allMatch(PageWriter::isBlank);
  }

  private boolean release() {
    named = true;
    int header = TitleRows.count(held.stream().map(HeaderSink::labels).toList());
    if (skipped + header > 0) {
      body.note(LoadNotes.skippedTitle(skipped + header, options));
    }
    body.name(labels(held.get(header)));
    return held.stream().skip(header + 1L).allMatch(body::add);
  }

  private static List<String> labels(List<@Nullable Object> row) {
    return withoutTrailingBlanks(row).stream().map(Cells::label).toList();
  }

  private static List<@Nullable Object> withoutTrailingBlanks(List<@Nullable Object> row) {
    int length = row.size();
    while (length > 0 && Cells.isBlank(row.get(length - 1))) {
      length--;
    }
    return row.subList(0, length);
  }
}
