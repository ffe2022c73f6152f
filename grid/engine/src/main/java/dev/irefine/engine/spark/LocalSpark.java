package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkException;
import org.apache.spark.storage.BlockManager;
import org.apache.spark.storage.BlockManagerId;
import org.apache.spark.storage.BlockResult;
import org.apache.spark.storage.BlockStatus;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.ui.SparkUI;
import org.apache.spark.util.KnownSizeEstimation;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.Iterator;
import scala.jdk.javaapi.OptionConverters;

/**
 * All our uses of Spark's private API. They may change with any release of Spark, so they are only
 * for the Spark that IRefine ships, running in the kernel's own JVM.
 */
final class LocalSpark {
  static final String VERSION = "4.3.0";

  private static @Nullable String webUi;

  private LocalSpark() {}

  /**
   * Stores a block without telling the block master. There is no other executor to find it, and the
   * message would cost more than counting the block's facets.
   */
  static void put(RDDBlockId block, Object value, StorageLevel level) {
    manager().putSingle(block, value, level, /* tellMaster= */ false, TaskRdd.anyObject());
  }

  /** The same for a value whose size is known. */
  static void put(RDDBlockId block, Object value, long heapBytes, StorageLevel level) {
    put(block, new Sized(value, heapBytes), level);
  }

  /** Whether all that is in memory, and this much more, could be stored twice with no eviction. */
  static boolean hasRoomTwice(long bytes) {
    var memory = SparkEnv.get().memoryManager();
    return 2 * (memory.storageMemoryUsed() + bytes) <= memory.maxOnHeapStorageMemory();
  }

  /** A block from memory or from disk. */
  static @Nullable Object get(RDDBlockId block) {
    Option<BlockResult> found = find(block);
    return found.isDefined() ? valueOf(found.get().data()) : null;
  }

  /** A block that was stored as an object and is still in memory. This takes no lock on it. */
  static @Nullable Object inMemory(RDDBlockId block) {
    Option<Iterator<Object>> found = manager().memoryStore().getValues(block);
    return found.isDefined() ? valueOf(found.get()) : null;
  }

  static int newRddId(SparkContext spark) {
    return spark.newRddId();
  }

  /** Removes all the blocks that are stored under an id. */
  static void remove(int rdd) {
    manager().removeRdd(rdd);
  }

  /** What this JVM stores. */
  static SparkStatus.Executor storage() {
    var byRdd = new HashMap<Integer, SparkStatus.Usage>();
    for (var entries = manager().blockInfoManager().entries(); entries.hasNext(); ) {
      if (entries.next()._1() instanceof RDDBlockId block) {
        OptionConverters.toJava(manager().getStatus(block))
            .filter(BlockStatus::isCached)
            .map(held -> new SparkStatus.Usage(1, held.memSize(), held.diskSize()))
            .ifPresent(usage -> byRdd.merge(block.rddId(), usage, SparkStatus.Usage::plus));
      }
    }
    BlockManagerId id = manager().blockManagerId();
    long room = SparkEnv.get().memoryManager().maxOnHeapStorageMemory();
    return new SparkStatus.Executor(id.executorId(), id.host(), room, byRdd);
  }

  /** The address of the pages that {@link #startWebUi} serves. */
  static synchronized Optional<String> webUi() {
    return Optional.ofNullable(webUi);
  }

  /**
   * Starts Spark's web UI in a running Spark. It takes a second, so it is off until it is wanted.
   */
  static synchronized void startWebUi(SparkContext spark) {
    SparkConf conf = new OnLoopback();
    Stream.of(spark.getConf().getAll()).forEach(setting -> conf.set(setting._1(), setting._2()));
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
    webUi = "http://" + SparkConfiguration.LOOPBACK + ":" + pages.boundPort() + "/";
  }

  private static Option<BlockResult> find(RDDBlockId block) {
    try {
      return manager().getLocalValues(block);
    } catch (Exception e) {
      // Scala throws this undeclared, if the block is removed during the lookup.
      if (e instanceof SparkException) {
        return Option.empty();
      }
      throw e;
    }
  }

  /** Drains the iterator, which releases any read lock. */
  private static @Nullable Object valueOf(Iterator<Object> values) {
    Object value = null;
    while (values.hasNext()) {
      value = values.next();
    }
    return value instanceof Sized sized ? sized.value : value;
  }

  private static BlockManager manager() {
    return SparkEnv.get().blockManager();
  }

  /** Reports its size, so that Spark need not measure the value by reflection. */
  private record Sized(Object value, long heapBytes) implements Serializable, KnownSizeEstimation {
    @Override
    public long estimatedSize() {
      return 128 + heapBytes;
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
