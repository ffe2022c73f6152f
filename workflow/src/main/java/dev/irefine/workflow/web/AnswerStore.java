package dev.irefine.workflow.web;

import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The answers of a notebook's folder, in an SQLite file there. Each is committed as it arrives, so
 * a killed process loses none, and several kernels can share the file. Queries are kept only as
 * hashes.
 */
final class AnswerStore implements AutoCloseable {
  private static final String FOLDER = ".irefine-answers";
  private static final int VERSION = 1;
  private static final List<String> SET_UP =
      List.of(
          "PRAGMA journal_mode = WAL",
          "PRAGMA synchronous = NORMAL",
          "CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, time INTEGER NOT NULL, answer TEXT NOT NULL)",
          // Release 0.1.0 has no such table, so it stored every answer up to this time.
          "CREATE TABLE IF NOT EXISTS upgrade AS SELECT coalesce(max(time), 0) AS time FROM answers",
          "PRAGMA user_version = " + VERSION);

  private final Path file;
  private @Nullable Connection connection;

  /** Creates no file until the store is first used. */
  AnswerStore(Path directory) {
    this.file = directory.toAbsolutePath().resolve(FOLDER).resolve("answers.sqlite");
  }

  /** The answer, if one came at or after a time. */
  synchronized Optional<StoredAnswer> find(String scope, String query, Instant since) {
    try (PreparedStatement select =
        connection()
            .prepareStatement(
                "SELECT answer, time, time <= (SELECT time FROM upgrade) FROM answers WHERE key = ? AND time >= ?")) {
      select.setBytes(1, key(scope, query));
      select.setLong(2, since.toEpochMilli());
      try (ResultSet found = select.executeQuery()) {
        return found.next()
            ? Optional.of(
                new StoredAnswer(
                    found.getString(1),
                    Instant.ofEpochMilli(found.getLong(2)),
                    found.getBoolean(3)))
            : Optional.empty();
      }
    } catch (SQLException | IOException e) {
      throw unusable(e);
    }
  }

  synchronized void keep(String scope, String query, String answer) {
    try (PreparedStatement insert =
        connection().prepareStatement("REPLACE INTO answers VALUES (?, ?, ?)")) {
      insert.setBytes(1, key(scope, query));
      insert.setLong(2, Instant.now().toEpochMilli());
      insert.setString(3, answer);
      insert.executeUpdate();
    } catch (SQLException | IOException e) {
      throw unusable(e);
    }
  }

  synchronized void forget(String scope, String query) {
    try (PreparedStatement delete =
        connection().prepareStatement("DELETE FROM answers WHERE key = ?")) {
      delete.setBytes(1, key(scope, query));
      delete.executeUpdate();
    } catch (SQLException | IOException e) {
      throw unusable(e);
    }
  }

  /** Closes the file. The next use opens it again. */
  @Override
  public synchronized void close() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      throw unusable(e);
    } finally {
      connection = null;
    }
  }

  private Connection connection() throws SQLException, IOException {
    if (connection == null) {
      if (!Files.exists(file)) {
        Files.createDirectories(file.getParent());
        Files.writeString(file.resolveSibling(".gitignore"), "*\n");
      }
      connection = open();
    }
    return connection;
  }

  private Connection open() throws SQLException {
    // As a URI, since the driver would take a question mark in a path for the start of options.
    Connection opened = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
    try (Statement statement = opened.createStatement()) {
      statement.execute("PRAGMA busy_timeout = 30000");
      try (ResultSet version = statement.executeQuery("PRAGMA user_version")) {
        if (version.next() && version.getInt(1) > VERSION) {
          throw new SQLException("a newer IRefine wrote it");
        }
      }
      for (String sql : SET_UP) {
        statement.execute(sql);
      }
      return opened;
    } catch (SQLException e) {
      opened.close();
      throw e;
    }
  }

  private static byte[] key(String scope, String query) {
    return DigestUtils.sha256(scope + '\n' + query);
  }

  private Refusal unusable(Exception cause) {
    return Refusal.systemFailure(
        "keep the answers",
        file
            + " cannot be used ("
            + cause.getMessage()
            + "). Check the folder's permissions and the room on its disk. Moving "
            + FOLDER
            + " away starts afresh.",
        cause);
  }

  /**
   * @param legacy whether release 0.1.0 stored the answer
   */
  record StoredAnswer(String answer, Instant time, boolean legacy) {}
}
