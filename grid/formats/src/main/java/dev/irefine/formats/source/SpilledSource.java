package dev.irefine.formats.source;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.SpilledPages;
import dev.irefine.formats.error.FileMessages;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/**
 * Gives random access to a stream, such as a download. A task copies the stream to Spark's disk in pages. If a page is lost, the stream is read again, and checksums verify that it has not changed.
 */
public final class SpilledSource implements Source {
  private static final long serialVersionUID = 1;
  private static final int PAGE_BYTES = 1 << 19;

  private final String label;
  private final SpilledPages<byte[], Receipt> spool;
  private final Receipt receipt;

  public SpilledSource(Engine engine, String label, Supply supply) {
    this.label = label;
    this.spool = engine.spool((part, pages) -> copy(supply, pages), 1);
    this.receipt = spool.fill(engine).get(0);
  }

  @Override
  public String label() {
    return label;
  }

  /**
 * The file name that the stream reported.
 */
  public String name() {
    return receipt.name;
  }

  @Override
  public String contentType() {
    return receipt.contentType;
  }

  @Override
  public long size() {
    return receipt.size;
  }

  @Override
  public byte[] read(long from, long to) {
    var bytes = new byte[Math.toIntExact(to - from)];
    for (long at = from; at < to; ) {
      int index = (int) (at / PAGE_BYTES);
      byte[] page = spool.page(0, index);
      if (checksum(page) != receipt.checksums.get(index)) {
        throw SpilledPages.changed();
      }
      int offset = (int) (at % PAGE_BYTES);
      int length = (int) Math.min(to - at, page.length - offset);
      System.arraycopy(page, offset, bytes, (int) (at - from), length);
      at += length;
    }
    return bytes;
  }

  /**
 * Frees the disk space. The source stays valid, and reads its stream again if it is used.
 */
  public void release() {
    spool.release();
  }

  private static Receipt copy(Supply supply, Consumer<byte[]> pages) {
    try (Flow flow = supply.open()) {
      var checksums = new ArrayList<Long>();
      long size = 0;
      byte[] page = flow.next(PAGE_BYTES, size);
      while (page.length > 0) {
        checksums.add(checksum(page));
        pages.accept(page);
        size += page.length;
        page = flow.next(PAGE_BYTES, size);
      }
      return new Receipt(flow.name(), flow.contentType(), size, checksums);
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    }
  }

  private static long checksum(byte[] page) {
    var sum = new CRC32C();
    sum.update(page);
    return sum.getValue();
  }

  /** Opens the stream, in a task. */
  @FunctionalInterface
  public interface Supply extends Serializable {
    Flow open() throws IOException;
  }

  /**
 * An open stream. An implementation checks its own limits and checksums.
 */
  public interface Flow extends AutoCloseable {
    String name();

    /** As {@link Source#contentType}. */
    default String contentType() {
      return "";
    }

    /**
 * Like {@link InputStream#readNBytes(int)}.
 * @param before how many bytes have been read so far
 */
    byte[] next(int length, long before) throws IOException;

    @Override
    void close() throws IOException;
  }

  private record Receipt(String name, String contentType, long size, List<Long> checksums)
      implements Serializable {}
}
