package dev.irefine.grid.spark;

import java.nio.file.Path;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;

/** Starts the one Spark of this JVM: quiet, and when local, on loopback alone. */
final class SparkStarter {
  private static final String LOOPBACK = "127.0.0.1";

  private SparkStarter() {}

  static SparkContext start(Settings settings) {

    // System properties such as -Dspark.ui.enabled=true win over the defaults here.
    SparkConf conf =
        new SparkConf()
            .setMaster(settings.master())
            .setIfMissing("spark.app.name", "IRefine")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.ui.retainedJobs", "50")
            .setIfMissing("spark.ui.retainedStages", "50")
            // Every job has a small broadcast, and each allocates a whole piece.
            .setIfMissing("spark.broadcast.blockSize", "64k")
            .setIfMissing("spark.broadcast.compress", "false")
            // Otherwise a task that overflows its stack or heap ends the kernel.
            .setIfMissing("spark.executor.killOnFatalError.depth", "0");
    if (settings.master().startsWith("local")) {
      conf.set("spark.driver.bindAddress", LOOPBACK).set("spark.driver.host", LOOPBACK);
    }
    String plugins = conf.get("spark.plugins", "");
    conf.set(
        "spark.plugins", Derivations.class.getName() + (plugins.isEmpty() ? "" : "," + plugins));
    return UserClasses.LOADER.around(() -> SparkContext.getOrCreate(conf));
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
        .add(log.newRootLogger(Level.WARN).add(log.newAppenderRef("file")));
    Configurator.reconfigure(log.build());
  }
}
