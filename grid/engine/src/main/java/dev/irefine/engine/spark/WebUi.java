package dev.irefine.engine.spark;

import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.ui.SparkUI;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.OptionConverters;

/** Spark's web UI. Starting it takes a second, so it starts only on request. */
final class WebUi {
  private static @Nullable String address;

  private WebUi() {}

  static synchronized Optional<String> address(SparkContext spark) {
    return OptionConverters.toJava(spark.uiWebUrl()).or(() -> Optional.ofNullable(address));
  }

  static synchronized void start(SparkContext spark) {
    if (address(spark).isEmpty()) {
      SparkConf conf = new OnLoopback();
      Stream.of(spark.conf().getAll()).forEach(setting -> conf.set(setting._1(), setting._2()));
      // Any free port, since Spark ends the process if it finds none near its usual one.
      conf.set("spark.ui.port", "0");
      SparkUI pages =
          SparkUI.create(
              Option.apply(spark),
              spark.statusStore(),
              conf,
              spark.env().securityManager(),
              spark.appName(),
              /* basePath= */ "",
              spark.startTime(),
              spark.version());
      pages.setAppId(spark.applicationId());
      pages.bind();
      pages.attachAllHandlers();
      address = "http://" + SparkConfiguration.LOOPBACK + ":" + pages.boundPort() + "/";
    }
  }

  /** The UI has no password, and only {@code SPARK_LOCAL_IP} can bind it to loopback. */
  private static final class OnLoopback extends SparkConf {
    private static final long serialVersionUID = 1;

    @Override
    public String getenv(String name) {
      return name.equals("SPARK_LOCAL_IP") ? SparkConfiguration.LOOPBACK : super.getenv(name);
    }
  }
}
