package dev.irefine.grid.format.sql;

import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.format.export.Schema;
import dev.irefine.grid.format.export.TextExport;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** The rows of one block as lists of values, a hundred to a statement. */
final class Inserts implements TextExport.RowText {
  private static final int ROWS_A_STATEMENT = 100;
  private static final Caveats.Kind NOT_FINITE =
      new Caveats.Kind("cell", "NaN or an infinity was written as null in {}.");
  private static final Caveats.Kind NUL =
      new Caveats.Kind("cell", "The character NUL was written as \"\uFFFD\" in {}.");

  private final String opening;
  private final Dialect dialect;
  private final Schema schema;
  private final RowBlock block;
  private final Caveats caveats;
  private long written;

  /**
   * @param opening a statement up to its first row
   */
  Inserts(String opening, Dialect dialect, Schema schema, RowBlock block, Caveats caveats) {
    this.opening = opening;
    this.dialect = dialect;
    this.schema = schema;
    this.block = block;
    this.caveats = caveats;
    this.written = block.before();
  }

  /** Each row ends the one before it, and the first ends the statement above the rows. */
  @Override
  public void append(int row, StringBuilder text) {
    text.append(written++ % ROWS_A_STATEMENT == 0 ? ";\n" + opening : ",").append("\n  (");
    for (int column = 0; column < block.columns().size(); column++) {
      Object value = schema.fit(block.cell(row, column), column, caveats);
      text.append(column == 0 ? "" : ", ").append(literal(value, column));
    }
    text.append(')');
  }

  private String literal(@Nullable Object value, int column) {
    if (value instanceof String text) {
      // Clients take a NUL for the end of the line, and so would lose the closing quote.
      caveats.add(NUL, text.indexOf('\0') < 0 ? 0 : 1);
      return dialect.text(text.replace('\0', '\uFFFD'));
    } else if (value instanceof OffsetDateTime date) {
      return dialect.date(date, schema.types().get(column));
    } else if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    } else if (value instanceof Double number && !Double.isFinite(number)) {
      caveats.add(NOT_FINITE);
      return "NULL";
    }
    return value == null ? "NULL" : value.toString();
  }
}
