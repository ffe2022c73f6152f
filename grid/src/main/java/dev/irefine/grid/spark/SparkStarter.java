package dev.irefine.grid.spark;

import java.nio.file.Path;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import scala.jdk.javaapi.OptionConverters;

/** Starts the one Spark of this JVM: quiet, and when local, on loopback alone. */
final class SparkStarter {
  static final String LOOPBACK = "127.0.0.1";

  /** A task holds a block of every column, twice over when it sorts, beside Spark's own cache. */
  private static final long HEAP_PER_TASK = 256L << 20;

  private SparkStarter() {}

  static synchronized SparkContext start(Settings settings) {
    return OptionConverters.toJava(SparkContext$.MODULE$.getActive())
        .orElseGet(() -> UserClasses.LOADER.around(() -> new SparkContext(configure(settings))));
  }

  static void keepToLoopback(SparkConf conf) {
    conf.set("spark.driver.bindAddress", LOOPBACK).set("spark.driver.host", LOOPBACK);
  }

  /** Every core, unless the heap could not hold a task for each. */
  static String fitted(String master, int cores, long heap) {
    long tasks = Math.max(2, heap / HEAP_PER_TASK);
    return master.equals("local[*]") && tasks < cores ? "local[" + tasks + "]" : master;
  }

  private static SparkConf configure(Settings settings) {
    Runtime java = Runtime.getRuntime();

    // System properties such as -Dspark.ui.enabled=true win over the defaults here.
    SparkConf conf =
        new SparkConf()
            .setMaster(fitted(settings.master(), java.availableProcessors(), java.maxMemory()))
            .setIfMissing("spark.app.name", "IRefine")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.ui.retainedJobs", "50")
            .setIfMissing("spark.ui.retainedStages", "50")
            // Every job has a small broadcast, and each allocates a whole piece.
            .setIfMissing("spark.broadcast.blockSize", "64k")
            .setIfMissing("spark.broadcast.compress", "false")
            // The other way to shuffle holds on to what it writes, and Spark does not count that.
            .setIfMissing("spark.shuffle.sort.bypassMergeThreshold", "1")
            // Or the receiving tasks of an exchange would not get consecutive blocks.
            .set("spark.shuffle.reduceLocality.enabled", "false")
            // Otherwise a task that overflows its stack or heap ends the kernel.
            .setIfMissing("spark.executor.killOnFatalError.depth", "0");
    if (settings.master().startsWith("local")) {
      keepToLoopback(conf);
    }
    if (!settings.master().matches("local(\\[.*)?")) {
      RemoteExecutors.prepare(conf);
    }
    ScratchFolders.claim(conf, settings.home());
    String plugins = conf.get("spark.plugins", "");
    conf.set(
        "spark.plugins", Derivations.class.getName() + (plugins.isEmpty() ? "" : "," + plugins));
    return conf;
  }

  static void logTo(Path file) {
    var log = ConfigurationBuilderFactory.newConfigurationBuilder();
    log.setStatusLevel(Level.OFF)
        .add(
            log.newAppender("file", "RollingFile")
                .addAttribute("fileName", file.toString())
                .addAttribute("filePattern", file + ".%i")
                .add(
                    log.newLayout("PatternLayout")
                        .addAttribute("pattern", "%d %pid %p %c{1}: %m%n"))
                .addComponent(
                    log.newComponent("SizeBasedTriggeringPolicy").addAttribute("size", "10MB"))
                .addComponent(log.newComponent("DefaultRolloverStrategy").addAttribute("max", 1)))
        // As it starts, Jena reports errors in setting up an XML parser. We give it no XML.
        .add(log.newLogger("org.apache.jena.util.JenaXMLInput", Level.OFF))
        // If the file cannot be written and no appender is left, Spark logs to the terminal.
        .add(log.newAppender("none", "Null"))
        .add(
            log.newRootLogger(Level.WARN)
                .add(log.newAppenderRef("file"))
                .add(log.newAppenderRef("none")));
    Configurator.reconfigure(log.build());
  }
}
