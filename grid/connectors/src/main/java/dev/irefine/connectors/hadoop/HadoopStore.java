package dev.irefine.connectors.hadoop;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.FileListing;
import dev.irefine.formats.spi.FileStore;
import dev.irefine.formats.spi.LoadOptions;

/**
 * Handles HDFS. It is also the fallback for other schemes, since only Hadoop knows which it is
 * configured for.
 */
final class HadoopStore implements FileStore {
  @Override
  public String name() {
    return "hdfs";
  }

  @Override
  public boolean takesOtherSchemes() {
    return true;
  }

  @Override
  public FileListing find(Engine engine, String address, LoadOptions options) {
    return HadoopFiles.configured(System.getenv(), System.getProperties()).find(address);
  }
}
