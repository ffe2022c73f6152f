package dev.irefine.formats.stream;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.SpilledPages;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.table.ColumnNames;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Turns each spilled page into a block, with its columns in the order of the whole table. */
record ReadPages(List<Address> pages, List<String> names) implements BlockFunction {
  /** A table of no rows still has one block. */
  private static final RowPage NO_ROWS = new RowPage(List.of(), 0, 0);

  /** Builds the grid, and stores every block. */
  static GridState grid(Engine engine, List<SpilledStream> parts, List<String> names) {
    var pages = new ArrayList<Address>();
    for (SpilledStream part : parts) {
      IntStream.range(0, part.part.digests().size())
          .forEach(page -> pages.add(new Address(part, page)));
    }
    List<ColumnVersion> cells =
        engine.generate(new ReadPages(pages, names), Math.max(1, pages.size()));
    return GridState.of(engine, names, cells);
  }

  @Override
  public int outputs() {
    return names.size();
  }

  @Override
  public List<Vector> compute(Block block) {
    if (pages.isEmpty()) {
      return names.stream().map(name -> NO_ROWS.column(0)).toList();
    }
    Address address = pages.get(block.index());
    StreamSummary part = address.in.part;
    RowPage page = address.in.spilled.page(/* part= */ address.in.index, /* index= */ address.page);
    if (page.digest() != part.digests().get(address.page)) {
      throw SpilledPages.changed();
    }
    var places = new HashMap<String, Integer>();
    ColumnNames.of(part.header(), part.width()).forEach(name -> places.put(name, places.size()));
    return names.stream().map(name -> page.column(places.getOrDefault(name, -1))).toList();
  }

  /** The summary of one stream, and where its pages are stored. */
  record SpilledStream(SpilledPages<RowPage, StreamSummary> spilled, int index, StreamSummary part)
      implements Serializable {}

  record Address(SpilledStream in, int page) implements Serializable {}
}
