package dev.irefine.magics;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/** Reaches into a folder's store of answers. */
final class Stores {
  private Stores() {}

  static Path file(Path directory) {
    return directory.resolve(".irefine-answers/answers.sqlite");
  }

  /** Dates every answer so long ago. */
  static void setAge(Path directory, Duration age) throws SQLException {
    try (var store = DriverManager.getConnection("jdbc:sqlite:" + file(directory));
        var update = store.prepareStatement("UPDATE answers SET time = ?")) {
      update.setLong(1, Instant.now().minus(age).toEpochMilli());
      update.executeUpdate();
    }
  }
}
