package dev.irefine.connectors.web;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.FileListing;
import dev.irefine.formats.spi.FileStore;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import java.util.List;

/** Files on the web, under one scheme. */
record WebStore(String name) implements FileStore {
  @Override
  public List<FormatOption> loadOptions() {
    return DownloadOptions.ALL;
  }

  @Override
  public FileListing find(Engine engine, String address, LoadOptions options) {
    return Download.fetch(engine, address, DownloadOptions.of(options, System.getenv()));
  }
}
