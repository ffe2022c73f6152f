package dev.irefine.engine.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Marks a folder as in use with a file lock. The operating system releases the lock when the
 * process ends, even if it is killed.
 */
public final class FolderLocks {
  private FolderLocks() {}

  /** Locks a file until the returned channel is closed. Empty if the file is already locked. */
  public static Optional<FileChannel> tryHold(Path file) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    boolean held = false;
    try {
      held = channel.tryLock() != null;
      return held ? Optional.of(channel) : Optional.empty();
    } catch (OverlappingFileLockException heldByThisProcess) {
      return Optional.empty();
    } finally {
      if (!held) {
        channel.close();
      }
    }
  }
}
