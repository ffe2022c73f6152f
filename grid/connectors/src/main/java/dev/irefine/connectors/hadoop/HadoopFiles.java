package dev.irefine.connectors.hadoop;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.source.Addresses;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.source.FileListing;
import dev.irefine.formats.source.Glob;
import dev.irefine.formats.source.Source;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;

/**
 * Reads files from any file system that Hadoop's client supports. The driver reads the settings and
 * sends them to tasks, so executors need no configuration files.
 */
public record HadoopFiles(Map<String, String> settings) implements Serializable {
  private static final String PREFIX = "spark.hadoop.";

  /**
   * Cached, because creating a configuration parses all of Hadoop's defaults, which costs more than
   * most reads.
   */
  private static final Map<HadoopFiles, Configuration> CONFIGURATIONS = new ConcurrentHashMap<>();

  /**
   * Reads the site files in {@code HADOOP_CONF_DIR}. Properties given as {@code -Dspark.hadoop.*}
   * override them.
   */
  public static HadoopFiles configured(Map<String, String> environment, Properties properties) {
    var site = new Configuration(false);
    String folder = environment.getOrDefault("HADOOP_CONF_DIR", "");
    if (!folder.isEmpty()) {
      site.addResource(new Path(folder, "core-site.xml"));
      site.addResource(new Path(folder, "hdfs-site.xml"));
    }
    // Hadoop's own 45 tries take a quarter of an hour to give up on a wrong address.
    var settings = new HashMap<>(Map.of("ipc.client.connect.max.retries.on.timeouts", "2"));
    settings.putAll(site.getPropsWithPrefix(""));
    properties.stringPropertyNames().stream()
        .filter(name -> name.startsWith(PREFIX))
        .forEach(
            name -> settings.put(name.substring(PREFIX.length()), properties.getProperty(name)));
    return new HadoopFiles(settings);
  }

  public FileListing find(String address) {
    try {
      var path = new Path(address);
      FileSystem system = systemOf(path);
      if (!system.exists(path) && Glob.isPattern(address)) {
        Path folder = path;
        while (Glob.isPattern(folder.toUri().getPath())) {
          folder = folder.getParent();
        }
        FileStatus[] matches = system.globStatus(path);
        return new FileListing.Matches(
            entries(system, folder, matches == null ? List.of() : List.of(matches)));
      }
      FileStatus status = system.getFileStatus(path);
      return status.isDirectory()
          ? new FileListing.Folder(entries(system, path, List.of(status)))
          : new FileListing.File(path.getName(), source(status));
    } catch (FileNotFoundException e) {
      throw new Refusal("load", "there is no such file. Check its name and folder.");
    } catch (IOException | RuntimeException e) {
      throw explain(e);
    }
  }

  private List<FileEntry> entries(FileSystem system, Path folder, List<FileStatus> tops)
      throws IOException {
    String base = system.makeQualified(folder).toUri().getPath();
    var entries = new ArrayList<FileEntry>();
    var pending = new ArrayList<>(tops);
    while (!pending.isEmpty()) {
      FileStatus status = pending.remove(pending.size() - 1);
      if (status.isDirectory()) {
        pending.addAll(List.of(system.listStatus(status.getPath())));
      } else {
        String name = status.getPath().toUri().getPath().substring(base.length());
        entries.add(
            new FileEntry(name.replaceFirst("^/", ""), status.getLen(), () -> source(status)));
      }
      if (entries.size() > FileLimits.FILES) {
        throw FileLimits.tooManyFiles();
      }
    }
    return entries;
  }

  private Source source(FileStatus status) {
    return new File(this, status.getPath(), status.getLen(), status.getModificationTime());
  }

  /** Hadoop keeps one client for each address, so this is slow only the first time. */
  private FileSystem systemOf(Path path) throws IOException {
    return path.getFileSystem(CONFIGURATIONS.computeIfAbsent(this, HadoopFiles::configuration));
  }

  private Configuration configuration() {
    var configuration = new Configuration();
    settings.forEach(configuration::set);
    return configuration;
  }

  private static RuntimeException explain(Exception failure) {
    Interruption.check();
    if (failure instanceof Refusal refusal) {
      return refusal;
    } else if (failure instanceof UnsupportedFileSystemException
        || ExceptionUtils.hasCause(failure, ClassNotFoundException.class)) {
      return new Refusal(
          "load",
          "addresses of this kind are not read. IRefine reads addresses that start with http, https, hdfs, webhdfs, viewfs, file or hbase. Copy the file to such a place, or to this machine.");
    }
    String cause = ExceptionUtils.getRootCauseMessage(failure).lines().findFirst().orElse("");
    return new Refusal(
        "load",
        "the file system gave no answer, or refused (%s). Check the address and HADOOP_CONF_DIR."
            .formatted(Addresses.shown(cause)));
  }

  /**
   * A file in a Hadoop file system. Reads are refused once its size or its modification time has
   * changed.
   */
  private record File(HadoopFiles files, Path path, long size, long modified) implements Source {
    @Override
    public String label() {
      return Addresses.shown(path.toString());
    }

    @Override
    public byte[] read(long from, long to) {
      Interruption.check();
      var bytes = new byte[Math.toIntExact(to - from)];
      try {
        FileSystem system = files.systemOf(path);
        try (FSDataInputStream in = system.open(path)) {
          in.readFully(from, bytes);
        } finally {
          // Checked last, so that a change during the read is seen too.
          FileStatus now = system.getFileStatus(path);
          requireUnchanged(now.getLen() == size && now.getModificationTime() == modified);
        }
        return bytes;
      } catch (FileNotFoundException e) {
        throw gone();
      } catch (IOException e) {
        throw explain(e);
      }
    }

    private void requireUnchanged(boolean unchanged) {
      if (!unchanged) {
        throw changed();
      }
    }
  }
}
