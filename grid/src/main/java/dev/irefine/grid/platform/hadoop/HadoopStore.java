package dev.irefine.grid.platform.hadoop;

import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.source.FileStore;
import dev.irefine.grid.source.Found;
import dev.irefine.grid.source.HadoopFiles;
import dev.irefine.grid.spark.Engine;

/** HDFS, and every other scheme, since only Hadoop knows which file systems it is set up for. */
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
  public Found find(Engine engine, String address, LoadOptions options) {
    return HadoopFiles.configured(System.getenv(), System.getProperties()).find(address);
  }
}
