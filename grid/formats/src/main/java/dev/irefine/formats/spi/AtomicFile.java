package dev.irefine.formats.spi;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.irefine.formats.error.FileMessages;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.function.Uncheck;

/**
 * A file that is written in a hidden folder beside its target, and then renamed into place. The
 * target is therefore always either the old file or the complete new one. Closing deletes the
 * folder.
 */
public final class AtomicFile implements AutoCloseable {
  private static final long FLUSH_BYTES = 8 << 20;

  private final Path target;
  private final Path folder;
  private long unflushed;
  private boolean inPlace;
  private CompletableFuture<?> flushing = CompletableFuture.completedFuture(null);

  private AtomicFile(Path target, Path folder) {
    this.target = target;
    this.folder = folder;
  }

  /** Starts a file. If the path is a symbolic link, its target is replaced and the link is kept. */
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

  /** The refusal for a file that could not be written. */
  public static Refusal failure(IOException cause) {
    Interruption.check();
    return new Refusal(
        "write",
        "writing failed ("
            + FileMessages.cause(cause)
            + "). Check that you may write there and that the disk has room.",
        cause);
  }

  /** The temporary file to write, which {@link #publish} renames. */
  public Path file() {
    return folder.resolve("whole");
  }

  /** The file's final place. */
  public Path target() {
    return target;
  }

  /**
   * Gives the target itself to a writer that has transactions of its own, as a database does.
   * {@link #publish} then does nothing.
   */
  public Path changeInPlace() {
    inPlace = true;
    return target;
  }

  /** The temporary folder, in which tasks may write their parts. */
  public Path folder() {
    return folder;
  }

  /**
   * Appends a part to the file and deletes the part, so only one part is ever on disk twice.
   * Another thread syncs the file as it grows, so that {@link #publish} has little to wait for.
   */
  public void append(Path part) throws IOException {
    unflushed += Files.size(part);
    append(part, file());
    if (unflushed >= FLUSH_BYTES && flushing.isDone()) {
      awaitFlush();
      unflushed = 0;
      flushing = CompletableFuture.runAsync(() -> Uncheck.run(this::flush));
    }
  }

  /** Appends a part to any file, and deletes the part. */
  public static void append(Path part, Path whole) throws IOException {
    try (FileChannel from = FileChannel.open(part);
        FileChannel to = FileChannel.open(whole, WRITE)) {
      // Linux copies within the kernel, but not to a file that was opened for appending.
      to.position(to.size());
      for (long done = 0; done < from.size(); ) {
        done += from.transferTo(done, from.size() - done, to);
      }
    }
    Files.delete(part);
  }

  /** Puts the file in place, with the permissions of the one that it replaces. */
  public void publish() throws IOException {
    if (inPlace) {
      return;
    }
    var replaced = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (replaced != null && Files.exists(target)) {
      Files.setPosixFilePermissions(file(), replaced.readAttributes().permissions());
    }
    awaitFlush();
    flush(); // Otherwise a power cut could keep the rename and lose the content.
    Interruption.check();
    Files.move(file(), target, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    flushing.exceptionally(irrelevant -> null).join(); // Windows cannot move an open file.
    // Tasks of a cancelled job run on for a moment. Renaming the folder stops them adding files.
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
  }

  /** The system reports a failed write only once, so a later sync would not show it. */
  private void awaitFlush() throws IOException {
    try {
      flushing.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException failure) {
        throw failure.getCause();
      }
      throw e;
    }
  }
}
