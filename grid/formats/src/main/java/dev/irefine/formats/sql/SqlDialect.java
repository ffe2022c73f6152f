package dev.irefine.formats.sql;

import dev.irefine.formats.export.ColumnType;
import dev.irefine.model.error.Refusal;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** How a family of databases spells names, types and values. */
enum SqlDialect {
  /**
   * For SQLite, PostgreSQL and DuckDB, and harmless in MySQL, where a backslash escapes the next
   * character. One before a quote would end the text early, and make statements of the rest.
   */
  STANDARD {
    @Override
    String identifier(String name) {
      if (name.endsWith("\\") || name.contains("\\\"")) {
        throw new Refusal(
            "export",
            "MySQL would not find the end of the name \"%s\", because of its backslash. Rename it, or name your database with --dialect sqlite, postgresql, duckdb or mysql."
                .formatted(name));
      }
      return super.identifier(name);
    }

    /** Two backslashes are one or two, by the database, so the first of them is one in all. */
    @Override
    String text(String text) {
      return text.indexOf('\\') < 0
          ? super.text(text)
          : "replace("
              + super.text(text.replace("\\", "\\\\~"))
              + ", '\\\\~', substr('\\\\', 1, 1))";
    }
  },

  /** SQLite, PostgreSQL or DuckDB, where the user has named it. A backslash stands as it is. */
  NAMED_STANDARD,

  /** MySQL and MariaDB. */
  MYSQL {
    /**
     * The script says how its text is to be read, since a server's settings could say otherwise.
     */
    @Override
    String opening() {
      return "SET NAMES utf8mb4;\nSET SESSION sql_mode = 'STRICT_ALL_TABLES';\n";
    }

    @Override
    String identifier(String name) {
      return "`" + name.replace("`", "``") + "`";
    }

    @Override
    String text(String text) {
      return "'" + text.replace("\\", "\\\\").replace("'", "''").replace("\r", "\\r") + "'";
    }
  };

  static SqlDialect named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "standard" -> STANDARD;
      case "sqlite", "postgresql", "postgres", "duckdb" -> NAMED_STANDARD;
      case "mysql", "mariadb" -> MYSQL;
      default ->
          throw new Refusal(
              "export",
              "there is no dialect \"%s\". Give sqlite, postgresql, duckdb or mysql."
                  .formatted(name));
    };
  }

  /** The statements before any other. */
  String opening() {
    return "";
  }

  String identifier(String name) {
    return "\"" + name.replace("\"", "\"\"") + "\"";
  }

  /** Shells drop a CR that ends a line, so a tilde follows each until the text has been read. */
  String text(String text) {
    String literal = "'" + text.replace("'", "''") + "'";
    return text.contains("\r\n")
        ? "replace(" + literal.replace("\r", "\r~") + ", '\r~', '\r')"
        : literal;
  }

  String type(ColumnType type) {
    return switch (type) {
      case BOOLEAN -> "BOOLEAN";
      case WHOLE, LARGE_WHOLE -> "BIGINT";
      case REAL -> "DOUBLE PRECISION";
      case DAY -> "DATE";
      case MOMENT -> this == MYSQL ? "DATETIME(6)" : "TIMESTAMP WITH TIME ZONE";
      case EMPTY, TEXT, MIXED -> this == MYSQL ? "LONGTEXT CHARACTER SET utf8mb4" : "TEXT";
    };
  }

  /** In UTC, which MySQL has no way to say. */
  String date(OffsetDateTime date, ColumnType type) {
    OffsetDateTime utc = date.withOffsetSameInstant(ZoneOffset.UTC);
    String time = DateTimeFormatter.ISO_LOCAL_TIME.format(utc) + (this == MYSQL ? "" : "+00:00");
    return "'" + utc.toLocalDate() + (type == ColumnType.DAY ? "" : " " + time) + "'";
  }
}
