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
 * One kernel's folder for temporary files. A lock file beside the folder tells other kernels
 * whether the owner is still running.
 */
public record ScratchFolder(Path folder, FileChannel lock) implements Closeable {
  private static final String PREFIX = "irefine-scratch-";
  private static final String LOCK = ".lock";

  /**
   * Creates a folder that only this user can read, and removes the folders of dead kernels. A
   * process must call this only once for a parent: the clean-up opens and closes every lock file,
   * and closing one releases any lock that the same process holds on it.
   */
  public static ScratchFolder claim(Path parent) throws IOException {
    removeDeadFolders(Files.createDirectories(parent));
    while (true) {
      Path folder = parent.toAbsolutePath().resolve(PREFIX + UUID.randomUUID());
      Optional<FileChannel> lock = FolderLocks.tryHold(lockOf(folder));
      // Another kernel's clean-up may delete the lock file before we have locked it.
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

  /** Windows has no POSIX permissions, but gives each user a temporary folder of their own. */
  private static Path createPrivate(Path folder) throws IOException {
    return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Files.createDirectory(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
        : Files.createDirectory(folder);
  }

  private static void removeDeadFolders(Path parent) throws IOException {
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
      // The folder is another user's, as can happen in /tmp. Their next kernel removes it.
    }
  }

  private static Path lockOf(Path folder) {
    return Path.of(folder + LOCK);
  }
}
