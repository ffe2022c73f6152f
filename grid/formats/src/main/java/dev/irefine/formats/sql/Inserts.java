package dev.irefine.formats.sql;

import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.export.TextExport;
import dev.irefine.model.error.Refusal;
import java.time.OffsetDateTime;

/** The rows of one block as lists of values, a hundred to a statement. */
final class Inserts implements TextExport.RowText {
  private static final int ROWS_A_STATEMENT = 100;
  private static final int EXACT_DIGITS = 16;

  private final String opening;
  private final SqlDialect dialect;
  private final TableSchema schema;
  private final RowBlock block;
  private final ExportWarnings exportWarnings;
  private long written;

  /**
   * @param opening a statement up to its first row
   */
  Inserts(
      String opening,
      SqlDialect dialect,
      TableSchema schema,
      RowBlock block,
      ExportWarnings exportWarnings) {
    this.opening = opening;
    this.dialect = dialect;
    this.schema = schema;
    this.block = block;
    this.exportWarnings = exportWarnings;
    this.written = block.before();
  }

  /** Each row ends the one before it, and the first ends the statement above the rows. */
  @Override
  public void append(int row, StringBuilder text) {
    text.append(written++ % ROWS_A_STATEMENT == 0 ? ";\n" + opening : ",").append("\n  (");
    for (int column = 0; column < block.columns().size(); column++) {

      text.append(column == 0 ? "" : ", ").append(literal(row, column));
    }
    text.append(')');
  }

  private String literal(int row, int column) {
    Object value = schema.fit(block, row, column, exportWarnings);
    if (value instanceof String text) {
      // Clients take a NUL for the end of the line, and so would lose the closing quote.
      if (text.indexOf('\0') >= 0) {
        throw refusal(row, column, "the character NUL", "value.replace(/\\x00/, \"\")");
      }
      return dialect.text(text);
    } else if (value instanceof OffsetDateTime date) {
      return dialect.date(date, schema.types().get(column));
    } else if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    } else if (value instanceof Double number && !Double.isFinite(number)) {
      throw refusal(row, column, number.toString(), "if(value - value == 0, value, null)");
    } else if (value instanceof Double) {
      // DuckDB takes a bare literal for a DECIMAL, which it rounds wrongly if it is a long one.
      String digits = CellText.of(value);
      return digits.length() <= EXACT_DIGITS ? digits : "'" + digits + "'";
    }
    return value == null ? "NULL" : value.toString();
  }

  private Refusal refusal(int row, int column, String content, String remedy) {
    return new Refusal(
        "export",
        "%s holds %s, which a script of SQL cannot. Export Parquet, or remove it with %s."
            .formatted(block.place(row, schema.names().get(column)), content, remedy));
  }
}
