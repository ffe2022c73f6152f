package dev.irefine.grid.platform.web;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.source.Download;
import dev.irefine.grid.source.DownloadOptions;
import dev.irefine.grid.source.FileStore;
import dev.irefine.grid.source.Found;
import dev.irefine.grid.spark.Engine;
import java.util.List;

/** Files on the web, under one scheme. */
record WebStore(String name) implements FileStore {
  @Override
  public List<FormatOption> loadOptions() {
    return DownloadOptions.ALL;
  }

  @Override
  public Found find(Engine engine, String address, LoadOptions options) {
    return Download.fetch(engine, address, DownloadOptions.of(options, System.getenv()));
  }
}
