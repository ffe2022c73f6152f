package dev.irefine.formats.source;

import static java.util.Objects.requireNonNull;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.model.error.Interruption;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the file, the folder or the pattern matches at a local path. A path that exists is never
 * read as a pattern.
 */
public final class LocalFiles {
  private LocalFiles() {}

  public static FileListing find(Path path) {
    Optional<Search> search = Search.of(path);
    if (search.isEmpty()) {
      return new FileListing.File(String.valueOf(path.getFileName()), FileSource.open(path));
    }
    List<FileEntry> entries = new ArrayList<>();
    for (Path file : search.get().files()) {
      FileSource source = FileSource.open(file);
      entries.add(new FileEntry(search.get().nameOf(file), source.size(), () -> source));
    }
    return Files.isDirectory(path)
        ? new FileListing.Folder(entries)
        : new FileListing.Matches(entries);
  }

  /**
   * The files that a load of this path could read, in their current state. Empty if there are none.
   */
  public static Set<FileSource> snapshot(Path path) {
    return Search.of(path).map(Search::files).orElse(List.of(path)).stream()
        .filter(Files::isRegularFile)
        .map(FileSource::open)
        .collect(Collectors.toSet());
  }

  /**
   * Whether a load of the path could read the file, under any name, now or once the file has been
   * written.
   */
  public static boolean reaches(Path path, Path file) throws IOException {
    if (!Files.exists(file)) {
      Optional<Search> search = Search.of(path);
      return search.isPresent() && search.get().wouldFind(file);
    }
    for (FileSource each : snapshot(path)) {
      if (Files.isSameFile(Path.of(each.path()), file)) {
        return true;
      }
    }
    return false;
  }

  /** A search for a pattern under a folder. It skips hidden folders. */
  private record Search(Path folder, Glob glob) {
    static Optional<Search> of(Path path) {
      if (Files.exists(path)) {
        return Files.isDirectory(path)
            ? Optional.of(new Search(path, new Glob("**")))
            : Optional.empty();
      }
      Path absolute = path.toAbsolutePath();
      Path folder = absolute;
      while (folder.getParent() != null && !Files.isDirectory(folder)) {
        folder = requireNonNull(folder.getParent());
      }
      String rest = slashed(absolute.subpath(folder.getNameCount(), absolute.getNameCount()));
      return Glob.isPattern(rest)
          ? Optional.of(new Search(folder, new Glob(rest)))
          : Optional.empty();
    }

    String nameOf(Path file) {
      return slashed(folder.relativize(file));
    }

    /**
     * Whether the search would find a file that does not exist yet. Symbolic links may lead into
     * the folder or out of it.
     */
    boolean wouldFind(Path file) throws IOException {
      Path absolute = file.toAbsolutePath();
      Path existing = absolute;
      while (existing.getParent() != null && !Files.exists(existing)) {
        existing = requireNonNull(existing.getParent());
      }
      Path real = existing.toRealPath().resolve(existing.relativize(absolute));
      return covers(folder.toRealPath(), real)
          || covers(folder.toAbsolutePath().normalize(), absolute.normalize());
    }

    private boolean covers(Path top, Path file) {
      if (!file.startsWith(top)) {
        return false;
      }
      String name = slashed(top.relativize(file));
      return glob.matches(name) && !name.matches("(?s)(?:.*/)?\\.[^/]*/.*");
    }

    List<Path> files() {
      var visitor = new Visitor(this, new ArrayList<>());
      try {
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), glob.depth(), visitor);
      } catch (IOException e) {
        throw FileMessages.unreadable(e);
      }
      return visitor.files;
    }

    private static String slashed(Path path) {
      return path.toString().replace(File.separatorChar, '/');
    }
  }

  private static final class Visitor extends SimpleFileVisitor<Path> {
    private final Search search;
    private final List<Path> files;

    Visitor(Search search, List<Path> files) {
      this.search = search;
      this.files = files;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      Interruption.check();
      return search.nameOf(folder).matches("(?s)(?:.*/)?\\.[^/]*")
          ? FileVisitResult.SKIP_SUBTREE
          : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (attributes.isRegularFile() && search.glob.matches(search.nameOf(file))) {
        files.add(file);
      }
      if (files.size() > FileLimits.FILES) {
        throw FileLimits.tooManyFiles();
      }
      return FileVisitResult.CONTINUE;
    }

    /** Ignores a symbolic link that loops back to a parent folder. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
      return failure instanceof FileSystemLoopException
          ? FileVisitResult.CONTINUE
          : super.visitFileFailed(file, failure);
    }
  }
}
