package dev.irefine.engine.spark;

import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives random access to pages that can only be made in order, such as those of a compressed file.
 *
 * <p>The source has one or more parts, such as files. A task writes each part's pages to Spark's
 * disk, where any task can fetch them. If a page is lost, its part is written again. Spark removes
 * the pages once the driver no longer refers to this object.
 *
 * @param <P> a page, which must be serializable
 * @param <S> the summary of a part, which its task returns to the driver
 */
public interface SpilledPages<P, S> extends Serializable {
  /** Writes the parts in parallel. */
  List<S> fill(Engine engine);

  /**
   * Reads a page. A lost page is made again from the source, which may have changed, so the caller
   * should check its content.
   */
  P page(int part, int index);

  /** Says that the pages have been read, so that their disk may be freed. They stay readable. */
  void release();

  /** The refusal for a page whose source has changed since it was first read. */
  static Refusal changed() {
    return new Refusal(
        "read the source again", "it has changed since it was loaded. Run %load again.");
  }

  /**
   * A page whose vectors are about to be stored as a block. It may wait in memory instead of on
   * disk, since the block will share that memory.
   */
  interface Resident {
    long heapBytes();
  }

  /** Makes the pages of a part, in order. */
  @FunctionalInterface
  interface Writer<P, S> extends Serializable {
    S write(int part, Consumer<P> pages);
  }
}
