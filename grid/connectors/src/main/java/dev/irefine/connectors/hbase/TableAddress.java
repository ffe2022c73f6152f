package dev.irefine.connectors.hbase;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.ConnectionFactory;

/**
 * An HBase table and its connection settings. The driver reads the settings and sends them to
 * tasks, so executors need no configuration files.
 *
 * @param settings those of {@code hbase-site.xml}, overridden by the address
 */
record TableAddress(String table, Map<String, String> settings) implements Serializable {
  private static final Pattern ADDRESS =
      Pattern.compile("(?i)hbase://(?<quorum>[^/@\\s]*)(?<znode>/\\S+)?/(?<table>[^/\\s]+)");
  private static final String FILE = "hbase-site.xml";

  /**
   * The timeout for one batch. Retries alone set no bound, as the client counts none while it looks
   * for a region.
   */
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  /**
   * About 40 seconds, which is enough for a region to move. HBase's default of 15 retries takes
   * minutes.
   */
  private static final int TASK_RETRIES = 10;

  /** Few retries, since a failed first connection usually means a wrong address. */
  private static final int FIRST_RETRIES = 3;

  static TableAddress of(String address, Map<String, String> environment) {
    Matcher parts = ADDRESS.matcher(address);
    if (!parts.matches()) {
      throw refusal("it names no table. Write hbase://ZOOKEEPER:PORT/TABLE.");
    }
    Map<String, String> settings = siteFile(environment.getOrDefault("HBASE_CONF_DIR", ""));
    if (!parts.group("quorum").isEmpty()) {
      settings.put(HConstants.ZOOKEEPER_QUORUM, parts.group("quorum"));
      settings.remove(HConstants.CLIENT_ZOOKEEPER_QUORUM);
      settings.remove("hbase.client.registry.impl");
    } else if (settings.isEmpty()) {
      throw refusal(
          "it names no server. Write hbase://ZOOKEEPER:PORT/TABLE, or set HBASE_CONF_DIR to the folder of hbase-site.xml.");
    }
    if (parts.group("znode") != null) {
      settings.put(HConstants.ZOOKEEPER_ZNODE_PARENT, parts.group("znode"));
    }
    try {
      return new TableAddress(TableName.valueOf(parts.group("table")).getNameAsString(), settings);
    } catch (IllegalArgumentException e) {
      throw refusal("HBase allows no table of that name. Use letters, digits, _, - and dots.");
    }
  }

  TableName name() {
    return TableName.valueOf(table);
  }

  /** Connects from a task. */
  AsyncConnection connect() throws IOException {
    return connect(TASK_RETRIES);
  }

  /** Runs a request on the driver, before any row is read or written. */
  <T> T ask(Request<T> request) {
    try (AsyncConnection connection = connect(FIRST_RETRIES)) {
      return request.answer(connection);
    } catch (IOException e) {
      throw refusal(explain(e));
    }
  }

  static <T> T await(Future<T> answer) throws IOException {
    try {
      return answer.get();
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
    }
  }

  /**
   * A failure as a reason and a remedy. Only its first line is kept, since the client's messages
   * hold stack traces.
   */
  static String explain(Exception failure) {
    String cause = ExceptionUtils.getRootCauseMessage(failure).lines().findFirst().orElse("");
    return "the request to HBase failed (%s). Check the address, and that HBase is running."
        .formatted(StringUtils.abbreviate(cause.strip(), 200));
  }

  static Refusal refusal(String reason) {
    return new Refusal("reach HBase", reason);
  }

  /**
   * Uses the asynchronous client. The blocking one retries each row of a batch in turn, which can
   * take hours.
   */
  private AsyncConnection connect(int retries) throws IOException {
    Configuration configuration = HBaseConfiguration.create();
    prefer(configuration, HConstants.HBASE_CLIENT_RETRIES_NUMBER, retries);
    prefer(configuration, HConstants.HBASE_CLIENT_OPERATION_TIMEOUT, TIMEOUT.toMillis());
    prefer(configuration, "zookeeper.recovery.retry", 1);
    settings.forEach(configuration::set);
    return await(ConnectionFactory.createAsyncConnection(configuration));
  }

  /** Overrides HBase's default, but not a value from a site file on the class path. */
  private static void prefer(Configuration configuration, String name, long value) {
    if (!ArrayUtils.contains(configuration.getPropertySources(name), FILE)) {
      configuration.setLong(name, value);
    }
  }

  private static Map<String, String> siteFile(String folder) {
    if (folder.isEmpty()) {
      return new HashMap<>();
    }
    Path file = Path.of(folder, FILE);
    try {
      var site = new Configuration(false);
      site.addResource(new org.apache.hadoop.fs.Path(file.toRealPath().toUri()));
      return new HashMap<>(site.getPropsWithPrefix(""));
    } catch (IOException | RuntimeException e) {
      throw refusal("%s is missing or is not valid XML. Check HBASE_CONF_DIR.".formatted(file));
    }
  }

  @FunctionalInterface
  interface Request<T> {
    T answer(AsyncConnection connection) throws IOException;
  }
}
