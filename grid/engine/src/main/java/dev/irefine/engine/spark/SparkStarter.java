package dev.irefine.engine.spark;

import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import scala.jdk.javaapi.OptionConverters;

/** Starts the one Spark of this JVM. */
final class SparkStarter {
  private SparkStarter() {}

  static synchronized SparkContext start(EngineSettings settings) {
    return OptionConverters.toJava(SparkContext$.MODULE$.getActive())
        .orElseGet(
            () ->
                UserClasses.LOADER.around(() -> new SparkContext(SparkConfiguration.of(settings))));
  }
}
