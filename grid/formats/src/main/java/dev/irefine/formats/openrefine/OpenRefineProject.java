package dev.irefine.formats.openrefine;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.lines.LineReader;
import dev.irefine.formats.source.Archive;
import dev.irefine.formats.source.CompressionCodec;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.source.FileSource;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.source.UnpackLimit;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An archive, or a project's folder in a workspace, of any version since Google Refine 2.5. Only
 * {@code data.zip} is read. The files of {@code history} name Java classes, and are left alone.
 */
public final class OpenRefineProject {
  static final String DATA_ZIP = "data.zip";
  static final String METADATA = "metadata.json";
  static final String DATA = "data.txt";
  static final String POOL = "pool.txt";

  private final Engine engine;
  private final List<FileEntry> files;
  private final LineRange data;
  private final ProjectHeader header;

  private OpenRefineProject(Engine engine, List<FileEntry> files) throws IOException {
    this.engine = engine;
    this.files = files;
    this.data = text(DATA);
    this.header = ProjectHeader.read(new LineReader(data));
  }

  /** Whether the path is a project's folder, or a file that is packed as an archive would be. */
  public static boolean isAt(Path path) {
    if (Files.isDirectory(path)) {
      return Files.isRegularFile(path.resolve(DATA_ZIP));
    } else if (!Files.isRegularFile(path)) {
      return false;
    }
    Source file = FileSource.open(path);
    return CompressionCodec.of(file).isPresent() || Archive.of(file).isPresent();
  }

  /** Whether these are the files of a project. */
  public static boolean isIn(List<FileEntry> entries) {
    return find(entries, DATA_ZIP).isPresent() && find(entries, METADATA).isPresent();
  }

  /** Unpacks to Spark's disk, and reads all that comes before the rows. */
  public static OpenRefineProject open(Engine engine, Path path) {
    boolean isFolder = Files.isDirectory(path);
    Source file = FileSource.open(isFolder ? path.resolve(DATA_ZIP) : path);
    var limit = new UnpackLimit(engine, file);
    Source zip = isFolder ? file : require(entriesOf(file, limit), DATA_ZIP);
    try {
      return new OpenRefineProject(engine, entriesOf(zip, limit));
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    }
  }

  public ProjectHeader header() {
    return header;
  }

  /** The table as the past operations left it. */
  public GridState table() {
    return new ProjectTable(engine, header).load(data, () -> text(POOL));
  }

  /** Google Refine wrote in its machine's own encoding, and later versions in UTF-8. */
  private LineRange text(String name) {
    return LineRange.of(TextFile.require(require(files, name), LoadOptions.DEFAULT));
  }

  private static List<FileEntry> entriesOf(Source packed, UnpackLimit limit) {
    Source plain =
        CompressionCodec.of(packed)
            .<Source>map(codec -> codec.unpack(packed, limit))
            .orElse(packed);
    return Archive.of(plain).map(archive -> archive.entries(plain, limit)).orElse(List.of());
  }

  private static Source require(List<FileEntry> entries, String name) {
    return find(entries, name)
        .orElseThrow(
            () ->
                new Refusal(
                    "open",
                    "it holds no "
                        + name
                        + ", so it is not a whole OpenRefine project. Export the project again. To read files of data, use %load."))
        .content()
        .get();
  }

  /** A project's folder that someone packed by hand has its files one level down. */
  private static Optional<FileEntry> find(List<FileEntry> entries, String name) {
    List<FileEntry> found =
        entries.stream()
            .filter(entry -> entry.name().matches("(?:[^/]+\\.project/)?" + name))
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }
}
