package org.example.books;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.stream.RowStream;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.spark.Engine;
import java.util.List;

/** A source: {@code isbn://97801404491} is the table of the ten ISBNs with these first digits. */
record IsbnBlocks() implements Database {
  @Override
  public String name() {
    return "isbn";
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of();
  }

  @Override
  public Loaded load(Engine engine, String address, LoadOptions options) {
    String prefix = address.substring("isbn://".length());
    if (!prefix.matches("97[89]\\d{8}")) {
      throw new Refusal(
          "load", "it needs the first 11 digits of an ISBN, as in isbn://97801404491.");
    }
    RowStream rows =
        sink -> {
          sink.name(List.of("isbn"));
          for (int title = 0; title < 10; title++) {
            if (!sink.add(List.of(Isbn.withCheckDigit(prefix + title)))) {
              return;
            }
          }
        };
    return new StreamedTable(engine, options, "a block of ISBNs").named(List.of(rows));
  }
}
