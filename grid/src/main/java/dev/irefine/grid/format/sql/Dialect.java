package dev.irefine.grid.format.sql;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.export.ColumnType;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** How a family of databases spells names, types and values. */
enum Dialect {
  /** SQLite, PostgreSQL and DuckDB. */
  STANDARD {
    @Override
    String opening() {
      return "";
    }

    @Override
    String identifier(String name) {
      return "\"" + name.replace("\"", "\"\"") + "\"";
    }

    /** SQLite's shell drops a CR that ends a line, so the literal is cut after each such CR. */
    @Override
    String text(String text) {
      String quoted = text.replace("'", "''");
      return quoted.contains("\r\n")
          ? concatenation(List.of(quoted.split("(?<=\r)(?=\n)", -1)))
          : "'" + quoted + "'";
    }
  },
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

  static Dialect named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "standard", "sqlite", "postgresql", "postgres", "duckdb" -> STANDARD;
      case "mysql", "mariadb" -> MYSQL;
      default ->
          throw new Refusal(
              "export",
              "there is no dialect \"%s\". Give standard, for SQLite, PostgreSQL and DuckDB, or mysql."
                  .formatted(name));
    };
  }

  /** The statements before any other. */
  abstract String opening();

  abstract String identifier(String name);

  abstract String text(String text);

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

  /** Balanced, since SQLite limits the depth of an expression. */
  private static String concatenation(List<String> pieces) {
    int half = pieces.size() / 2;
    return half == 0
        ? "'" + pieces.get(0) + "'"
        : "(%s || %s)"
            .formatted(
                concatenation(pieces.subList(0, half)),
                concatenation(pieces.subList(half, pieces.size())));
  }
}
