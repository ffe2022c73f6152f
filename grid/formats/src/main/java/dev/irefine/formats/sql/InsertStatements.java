package dev.irefine.formats.sql;

import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.formats.export.TextExport;
import dev.irefine.model.error.Refusal;
import java.time.OffsetDateTime;

/** Writes the rows of one block as INSERT statements, with a hundred rows in each. */
final class InsertStatements implements TextExport.RowText {
  private static final int ROWS_PER_STATEMENT = 100;
  private static final int EXACT_DIGITS = 16;

  private final String opening;
  private final SqlDialect dialect;
  private final TableSchema schema;
  private final RowBlock block;
  private final ExportWarnings exportWarnings;
  private long written;

  /**
   * @param opening the start of a statement, up to and including {@code VALUES}
   */
  InsertStatements(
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

  /** Each row first writes the comma or the semicolon that ends the text before it. */
  @Override
  public void append(int row, StringBuilder text) {
    text.append(written++ % ROWS_PER_STATEMENT == 0 ? ";\n" + opening : ",").append("\n  (");
    for (int column = 0; column < block.columns().size(); column++) {

      text.append(column == 0 ? "" : ", ").append(literal(row, column));
    }
    text.append(')');
  }

  private String literal(int row, int column) {
    Object value = schema.fit(block, row, column, exportWarnings);
    if (value instanceof String text) {
      // SQL clients treat NUL as the end of the line, and so would lose the closing quote.
      if (text.indexOf('\0') >= 0) {
        throw refusal(row, column, "the character NUL", "value.replace(/\\x00/, \"\")");
      }
      return dialect.text(text);
    } else if (value instanceof OffsetDateTime date) {
      return dialect.date(date, schema.types().get(column));
    } else if (value instanceof Boolean flag) {
      return flag ? "TRUE" : "FALSE";
    } else if (value instanceof Double number && !Double.isFinite(number)) {
      throw refusal(row, column, number.toString(), "if(value - value == 0, value, null)");
    } else if (value instanceof Double) {
      // Quote a long number: DuckDB reads a bare literal as a DECIMAL, and rounds it wrongly.
      String digits = CellText.of(value);
      return digits.length() <= EXACT_DIGITS ? digits : "'" + digits + "'";
    }
    return value == null ? "NULL" : value.toString();
  }

  private Refusal refusal(int row, int column, String content, String remedy) {
    return new Refusal(
        "export",
        "%s holds %s, which cannot be written in a SQL script. Export Parquet, or remove it with %s."
            .formatted(block.place(row, schema.names().get(column)), content, remedy));
  }
}
