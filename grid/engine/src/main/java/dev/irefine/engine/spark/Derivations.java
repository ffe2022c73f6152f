package dev.irefine.engine.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;
import org.jspecify.annotations.Nullable;

/**
 * Finds a derivation by its number, for a task that has missed the cache. The driver keeps each
 * derivation while any of its versions is referenced. An executor in another JVM fetches it from
 * the driver.
 *
 * <p>A broadcast would also work, but broadcasts live in the block manager. It frees a chain of
 * them at only one link per garbage collection, and scans all its blocks to remove each.
 */
public final class Derivations implements SparkPlugin {
  private static final AtomicLong NUMBERS = new AtomicLong();
  private static final Cache<Long, Derivation> OWN = CacheBuilder.newBuilder().weakValues().build();
  private static final Cache<Long, Derivation> FETCHED =
      CacheBuilder.newBuilder().maximumSize(4096).softValues().build();

  private static volatile @Nullable PluginContext driver;

  static long register(Derivation derivation) {
    // Local tasks need no serialization, so only this lets tests catch what would fail on a
    // cluster.
    assert SerializationUtils.serialize(derivation).length > 0;
    long number = NUMBERS.incrementAndGet();
    OWN.put(number, derivation);
    return number;
  }

  static Derivation find(long number) {
    Derivation own = OWN.getIfPresent(number);
    return own != null ? own : FETCHED.asMap().computeIfAbsent(number, Derivations::fetch);
  }

  /**
   * The derivation travels as bytes, since Spark's RPC threads cannot load the classes in our jars.
   */
  private static Derivation fetch(long number) {
    try {
      var bytes = (byte[]) requireNonNull(driver, "The version is gone").ask(number);
      return SparkEnv.get()
          .closureSerializer()
          .newInstance()
          .deserialize(
              ByteBuffer.wrap(bytes),
              Thread.currentThread().getContextClassLoader(),
              TaskRdd.anyObject());
    } catch (Exception e) {
      throw new IllegalStateException("The driver did not send derivation " + number, e);
    }
  }

  @Override
  public DriverPlugin driverPlugin() {
    return new DriverPlugin() {
      @Override
      public Object receive(Object number) {
        return SerializationUtils.serialize(
            requireNonNull(OWN.getIfPresent(number), "The version is gone"));
      }
    };
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return new ExecutorPlugin() {
      @Override
      public void init(PluginContext context, Map<String, String> settings) {
        driver = context;
      }
    };
  }
}
