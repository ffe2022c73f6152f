package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * Gives random access to pages that can only be made in order, such as those of a compressed file.
 *
 * <p>The source has one or more parts, such as files. One task per part writes its pages to Spark's
 * disk store, where any task of the cluster can fetch them. If a page is lost, its part is written
 * again. Spark removes the pages once the driver no longer refers to this object.
 *
 * @param <P> a page, which must be serializable
 * @param <S> the summary of a part, which its task returns to the driver
 */
public final class SpilledPages<P, S> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Writer<P, S> writer;
  private final int parts;
  private final int id;

  /**
   * An empty persisted RDD. Pages are stored under its id, so Spark deletes them when it is
   * garbage-collected.
   */
  private final transient RDD<P> owner;

  SpilledPages(SparkContext spark, Writer<P, S> writer, int parts) {
    this.writer = writer;
    this.parts = parts;
    this.owner =
        new TaskRdd<P>(spark, 1, part -> Collections.emptyIterator())
            .persist(StorageLevel.DISK_ONLY());
    this.id = owner.id();
  }

  /** Writes the parts in parallel. */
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

  /**
   * Reads a page. A lost page is made again from the source, which may have changed, so the caller
   * should check its content.
   */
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

  /** Frees the disk now. Pages can still be read, and are then written again. */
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

  /** The refusal for a page whose source has changed since it was first read. */
  public static Refusal changed() {
    return new Refusal(
        "read the source again", "it has changed since it was loaded. Run %load again.");
  }

  @SuppressWarnings("unchecked") // Only PageSink stores under this id.
  private @Nullable P stored(int part, int index) {
    return (P) BlockStore.get(blockOf(part, index));
  }

  private RDDBlockId blockOf(int part, int index) {
    return new RDDBlockId(id, Math.toIntExact((long) index * parts + part));
  }

  /** Makes the pages of a part, in order. */
  @FunctionalInterface
  public interface Writer<P, S> extends Serializable {
    S write(int part, Consumer<P> pages);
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
        BlockStore.put(block, page, StorageLevel.DISK_ONLY());
      } catch (Exception e) {
        // Scala throws checked exceptions without declaring them.
        Interruption.check();
        throw new Refusal(
            "finish",
            "a scratch file could not be written ("
                + e.getMessage()
                + "). Check that the disk has room, and run the cell again.",
            e);
      }
    }
  }
}
