package dev.irefine.engine.spark;

import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkException;
import org.apache.spark.storage.BlockId;
import org.apache.spark.storage.BlockManager;
import org.apache.spark.storage.BlockResult;
import org.apache.spark.storage.BlockStatus;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.OptionConverters;

/**
 * Spark's block manager, as tasks use it. A local Spark has only one block manager, so its master
 * is neither told of blocks nor asked for them. Each such message would cost more than counting a
 * block's facets.
 */
final class BlockStore {
  private BlockStore() {}

  static void put(RDDBlockId block, Object value, StorageLevel level) {
    manager().putSingle(block, value, level, /* tellMaster= */ !isLocal(), TaskRdd.anyObject());
  }

  /** Fetches a block from any executor. Null if none has it. */
  static @Nullable Object get(RDDBlockId block) {
    Option<BlockResult> found = find(block);
    Object value = null;
    if (found.isDefined()) {
      // The read lock is released only when the iterator is drained.
      for (var values = found.get().data(); values.hasNext(); ) {
        value = values.next();
      }
    }
    return value;
  }

  /** The blocks of RDDs that this JVM holds. */
  static Map<BlockId, BlockStatus> own() {
    var held = new HashMap<BlockId, BlockStatus>();
    for (var entries = manager().blockInfoManager().entries(); entries.hasNext(); ) {
      BlockId block = entries.next()._1();
      if (block.isRDD()) {
        OptionConverters.toJava(manager().getStatus(block))
            .filter(BlockStatus::isCached)
            .ifPresent(status -> held.put(block, status));
      }
    }
    return held;
  }

  private static Option<BlockResult> find(RDDBlockId block) {
    try {
      return isLocal()
          ? manager().getLocalValues(block)
          : manager().get(block, TaskRdd.anyObject());
    } catch (Exception e) {
      // Scala throws this undeclared, if the block is removed during the lookup.
      if (e instanceof SparkException) {
        return Option.empty();
      }
      throw e;
    }
  }

  /** The driver runs tasks only when there is no other executor. */
  private static boolean isLocal() {
    return manager().blockManagerId().isDriver();
  }

  private static BlockManager manager() {
    return SparkEnv.get().blockManager();
  }
}
