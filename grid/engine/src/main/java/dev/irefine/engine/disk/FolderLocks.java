package dev.irefine.engine.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Marks a folder as in use. The system frees a lock when its process ends, however that happens.
 */
public final class FolderLocks {
  private FolderLocks() {}

  /** Locks a file until the channel is closed, unless someone holds it. */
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
