package dev.irefine.formats.spi;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.Objects.requireNonNull;

import dev.irefine.formats.error.FileMessages;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;

/**
 * A file being written in a hidden folder beside its target. It takes the target's place in one
 * rename, and closing removes the folder, so the target is always the old file or the whole new
 * one.
 */
public final class AtomicFile implements AutoCloseable {
  private static final long FLUSH_BYTES = 16 << 20;

  private final Path target;
  private final Path folder;
  private long unflushed;

  private AtomicFile(Path target, Path folder) {
    this.target = target;
    this.folder = folder;
  }

  /** Follows a link, so that the file is replaced and not the link to it. */
  public static AtomicFile of(Path path) throws IOException {
    Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new Refusal("write", "it is a folder or a device. Name a file.");
    } else if (Files.exists(target) && !Files.isWritable(target)) {
      throw new Refusal("write", "the file is read-only. Choose another name.");
    }
    Path parent = requireNonNull(target.getParent());
    if (!Files.isDirectory(parent)) {
      throw new Refusal("write", "there is no folder " + parent + ". Create it first.");
    }
    return new AtomicFile(target, Files.createTempDirectory(parent, ".irefine-"));
  }

  /** The refusal for a draft that could not be written. */
  public static Refusal failure(IOException cause) {
    Interruption.check();
    return new Refusal(
        "write",
        "writing failed ("
            + FileMessages.cause(cause)
            + "). Check that you may write there and that the disk has room.",
        cause);
  }

  /** What will be published. */
  public Path file() {
    return folder.resolve("whole");
  }

  /** Where tasks may leave parts, under numbers for names. */
  public Path folder() {
    return folder;
  }

  /**
   * Moves a part to the end of the file, so the disk holds only one part twice. The file goes to
   * the disk as it grows, while tasks still work, and {@link #publish} has little to wait for.
   */
  public void append(Path part) throws IOException {
    unflushed += Files.size(part);
    append(part, file());
    if (unflushed >= FLUSH_BYTES) {
      flush();
    }
  }

  /** As {@link #append(Path)}, to the end of any file. */
  public static void append(Path part, Path whole) throws IOException {
    try (FileChannel from = FileChannel.open(part);
        FileChannel to = FileChannel.open(whole, APPEND)) {
      for (long done = 0; done < from.size(); ) {
        done += from.transferTo(done, from.size() - done, to);
      }
    }
    Files.delete(part);
  }

  /** Puts the file in place, with the permissions of the one that it replaces. */
  public void publish() throws IOException {
    var replaced = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (replaced != null && Files.exists(target)) {
      Files.setPosixFilePermissions(file(), replaced.readAttributes().permissions());
    }
    flush(); // Or a power cut could keep the rename and lose the content.
    Interruption.check();
    Files.move(file(), target, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    // Tasks of a cancelled job run on for a moment. Under a new name, they can add nothing to it.
    Path closed = Files.move(folder, Path.of(folder + "-closed"), ATOMIC_MOVE);
    try (var files = Files.newDirectoryStream(closed)) {
      for (Path file : files) {
        Files.delete(file);
      }
    }
    Files.delete(closed);
  }

  private void flush() throws IOException {
    try (FileChannel whole = FileChannel.open(file(), APPEND)) {
      whole.force(false);
    }
    unflushed = 0;
  }
}
