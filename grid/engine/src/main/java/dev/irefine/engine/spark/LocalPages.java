package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Pages in the block store of a Spark that runs in the kernel's own JVM. */
final class LocalPages<P, S> implements SpilledPages<P, S> {
  private static final long serialVersionUID = 1;

  private final Writer<P, S> writer;
  private final int parts;
  private final int id;

  /**
   * An empty persisted RDD. Pages are stored under its id, so Spark deletes them when it is
   * garbage-collected.
   */
  private final transient RDD<Object> owner;

  LocalPages(SparkContext spark, Writer<P, S> writer, int parts) {
    this.writer = writer;
    this.parts = parts;
    this.owner = TaskRdd.empty(spark).persist(StorageLevel.DISK_ONLY());
    this.id = owner.id();
  }

  @Override
  public List<S> fill(Engine engine) {
    try {
      return engine.query(
          part -> writer.write(part.index(), new PageSink(part.index())),
          List.of(),
          IntStream.range(0, parts).boxed().toList());
    } catch (RuntimeException e) {
      release();
      throw e;
    }
  }

  @Override
  public P page(int part, int index) {
    P page = stored(part, index);
    if (page != null) {
      return page;
    }
    // Keep the page as it is written, since a release that is still running may remove it again.
    var wanted = new ArrayList<P>();
    var sink = new PageSink(part);
    writer.write(
        part,
        next -> {
          if (sink.next == index) {
            wanted.add(next);
          }
          sink.accept(next);
        });
    return wanted.stream().findFirst().orElseThrow(SpilledPages::changed);
  }

  @Override
  public void release() {
    try {
      owner.unpersist(false);
    } catch (Exception e) {
      // Scala throws checked exceptions without declaring them.
      if (ExceptionUtils.indexOfType(e, InterruptedException.class) >= 0) {
        throw new Interruption();
      }
      throw e;
    }
  }

  @SuppressWarnings("unchecked") // Only PageSink stores under this id.
  private @Nullable P stored(int part, int index) {
    return (P) LocalSpark.get(blockOf(part, index));
  }

  private RDDBlockId blockOf(int part, int index) {
    return new RDDBlockId(id, Math.toIntExact((long) index * parts + part));
  }

  private final class PageSink implements Consumer<P> {
    private final int part;
    private int next;

    PageSink(int part) {
      this.part = part;
    }

    @Override
    public void accept(P page) {
      Interruption.check();
      RDDBlockId block = blockOf(part, next++);
      try {
        if (page instanceof Resident resident && LocalSpark.hasRoomTwice(resident.heapBytes())) {
          LocalSpark.put(block, page, resident.heapBytes(), StorageLevel.MEMORY_AND_DISK());
        } else {
          LocalSpark.put(block, page, StorageLevel.DISK_ONLY());
        }
      } catch (Exception e) {
        // Scala throws checked exceptions without declaring them.
        throw JobFailures.scratchFile(e);
      }
    }
  }
}
