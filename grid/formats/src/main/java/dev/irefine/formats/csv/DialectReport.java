package dev.irefine.formats.csv;

import dev.irefine.formats.header.HeaderPosition;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.table.LoadNotes;
import java.util.ArrayList;
import java.util.List;

/** Says how a file was read, in the words of the options that would read it so again. */
final class DialectReport {
  private DialectReport() {}

  /** The quote and the escape are named only where they are not those of RFC 4180. */
  static String summary(CsvDialect dialect) {
    return (dialect.separator().equals("\t") ? "TSV" : "CSV")
        + ", separator "
        + GivenDialect.spell(dialect.separator())
        + (dialect.quote() == '"' ? "" : ", quote " + GivenDialect.spell(dialect.quote()))
        + (dialect.escape() == dialect.quote()
            ? ""
            : ", escape " + GivenDialect.spell(dialect.escape()));
  }

  static List<String> notes(HeaderPosition header, LoadOptions options) {
    var notes = new ArrayList<String>();
    int row = header.above() + 1;
    if (header.lines() == 0 && options.givenHeaderRow().isEmpty()) {
      notes.add(LoadNotes.noHeader(header.above()));
    } else if (header.above() > 0) {
      notes.add(LoadNotes.skippedTitle(header.above(), options));
    }
    if (header.lines() > 1 && !options.has(CsvFormat.HEADER_LINES)) {
      notes.add(
          "Joined %s rows into the column names, as --header-row %s --header-lines %s does. --header-row %s alone takes only the first."
              .formatted(header.lines(), row, header.lines(), row));
    }
    return notes;
  }
}
