package dev.irefine.engine.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * One kernel's folder for files that mean nothing once it has ended. A lock file beside the folder
 * tells other kernels whether its owner still lives.
 */
public record ScratchFolder(Path folder, FileChannel lock) implements Closeable {
  private static final String PREFIX = "irefine-scratch-";
  private static final String LOCK = ".lock";

  /**
   * Makes a folder that only this user can read, and removes those of dead kernels. A process must
   * not claim twice in one place, since to test a lock of its own is to lose it.
   */
  public static ScratchFolder claim(Path parent) throws IOException {
    sweep(Files.createDirectories(parent));
    while (true) {
      Path folder = parent.toAbsolutePath().resolve(PREFIX + UUID.randomUUID());
      Optional<FileChannel> lock = FolderLocks.tryHold(lockOf(folder));
      // Another kernel's sweep may take the file between its making and its locking.
      if (lock.isPresent() && Files.exists(lockOf(folder))) {
        return new ScratchFolder(createPrivate(folder), lock.get());
      } else if (lock.isPresent()) {
        lock.get().close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (Files.exists(folder)) {
        PathUtils.deleteDirectory(folder);
      }
      Files.deleteIfExists(lockOf(folder));
    }
  }

  /** Windows has no such permissions, and gives each user a temporary folder of their own. */
  private static Path createPrivate(Path folder) throws IOException {
    return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Files.createDirectory(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
        : Files.createDirectory(folder);
  }

  private static void sweep(Path parent) throws IOException {
    try (DirectoryStream<Path> locks = Files.newDirectoryStream(parent, PREFIX + "*" + LOCK)) {
      locks.forEach(ScratchFolder::removeIfDead);
    }
  }

  private static void removeIfDead(Path lockFile) {
    try {
      Optional<FileChannel> lock = FolderLocks.tryHold(lockFile);
      if (lock.isPresent()) {
        new ScratchFolder(Path.of(FilenameUtils.removeExtension(lockFile.toString())), lock.get())
            .close();
      }
    } catch (IOException notOurs) {
      // Another user's, in a shared folder such as /tmp. Their next kernel removes it.
    }
  }

  private static Path lockOf(Path folder) {
    return Path.of(folder + LOCK);
  }
}
