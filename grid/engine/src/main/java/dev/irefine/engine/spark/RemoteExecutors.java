package dev.irefine.engine.spark;

import static java.util.stream.Collectors.joining;

import com.google.common.net.HostAndPort;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;

/** What Spark needs beyond its defaults when its executors are other processes. */
final class RemoteExecutors {
  /**
   * The largest jars that every Spark executor already has, which are not sent. Sending its other
   * jars again does no harm.
   */
  private static final Pattern SPARK_JARS =
      Pattern.compile(
          "(spark-|scala-|hadoop-client-|netty-|rocksdbjni|leveldbjni|zstd-jni|jersey-).*");

  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration EXECUTOR_TIMEOUT = Duration.ofSeconds(90);
  private static final long POLL_MILLIS = 100;

  private RemoteExecutors() {}

  static void prepare(SparkConf conf) {
    String master = conf.get("spark.master");
    if (master.startsWith("spark://") && reach(master).isLoopbackAddress()) {
      SparkConfiguration.keepToLoopback(conf);
    }
    conf.set(
            "spark.jars",
            Stream.concat(Stream.of(conf.get("spark.jars", "")), ourJars())
                .filter(jar -> !jar.isEmpty())
                .collect(joining(",")))
        // Java encodes file names by the locale.
        .setIfMissing("spark.executorEnv.LC_ALL", "C.UTF-8");
  }

  /**
   * Waits for an executor, up to a limit. Spark itself would wait for ever, and say why only in its
   * log.
   */
  static void awaitExecutor(SparkContext spark) {
    if (spark.isLocal() || spark.executorAllocationManager().isDefined()) {
      return;
    }
    long deadline = System.nanoTime() + EXECUTOR_TIMEOUT.toNanos();
    while (!spark.isStopped() && spark.getExecutorIds().isEmpty()) {
      if (System.nanoTime() - deadline > 0) {
        throw new Refusal(
            "start work",
            "the cluster at "
                + spark.master()
                + " has given this kernel no executor in "
                + EXECUTOR_TIMEOUT.toSeconds()
                + " seconds. Check that a worker has a free core and "
                + Words.number(spark.executorMemory())
                + " MB of memory. Another kernel holds every core unless it sets spark.cores.max. If executors are still starting, run the cell again.");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      Interruption.check();
    }
  }

  /**
   * Connects to the master, to fail early. Spark takes a minute to give up on an absent master, and
   * then reports a misleading cause.
   */
  private static InetAddress reach(String master) {
    Exception failure = null;
    for (String address : master.substring("spark://".length()).split(",", -1)) {
      try (var socket = new Socket()) {
        HostAndPort host = HostAndPort.fromString(address);
        socket.connect(
            new InetSocketAddress(host.getHost(), host.getPort()),
            (int) CONNECT_TIMEOUT.toMillis());
        return socket.getInetAddress();
      } catch (IOException | IllegalArgumentException | IllegalStateException e) {
        failure = e;
      }
    }
    throw new Refusal(
        "start Spark",
        "no master answers at "
            + master
            + ". Start it, or correct IREFINE_SPARK_MASTER to spark://HOST:PORT, and restart the kernel.",
        failure);
  }

  private static Stream<String> ourJars() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> Path.of(entry).toAbsolutePath().toUri())
        .flatMap(entry -> Stream.concat(Stream.of(entry), manifestClassPath(entry)))
        .filter(entry -> Files.isRegularFile(Path.of(entry)))
        .filter(jar -> !SPARK_JARS.matcher(FilenameUtils.getName(jar.getPath())).matches())
        .map(URI::toString)
        .distinct();
  }

  /** What a jar's manifest adds to the class path. */
  private static Stream<URI> manifestClassPath(URI entry) {
    if (!Files.isRegularFile(Path.of(entry))) {
      return Stream.empty();
    }
    try (var jar = new JarFile(new File(entry))) {
      return Stream.ofNullable(jar.getManifest())
          .flatMap(
              manifest ->
                  Stream.ofNullable(
                      manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH)))
          .flatMap(names -> Stream.of(names.split(" ")))
          .map(entry::resolve);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
