package dev.irefine.grid.format.sheet;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Phrases;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.stream.RowSink;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.spark.Engine;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** One load of a workbook. A task glimpses every sheet, and another streams the chosen one. */
record SheetLoader(WorkbookFormat format, Source source, LoadOptions options)
    implements Serializable {

  Loaded load(Engine engine) {
    if (!format.recognises(source)) {
      throw source.refusal(unrecognised());
    }
    List<Glimpse> sheets = engine.query(block -> glimpse(), List.of(), List.of(0)).get(0);
    var choice = new SheetChoice(sheets);
    Optional<String> given = options.text(WorkbookFormat.SHEET);
    Glimpse chosen = given.map(choice::named).orElseGet(choice::likely);
    int position = sheets.indexOf(chosen);
    int margin = options.givenHeaderRow().isEmpty() ? chosen.margin() : 0;
    List<String> notes =
        given.isEmpty() ? choice.noteOnOthers(chosen).stream().toList() : List.of();
    String summary = format.name().toUpperCase(Locale.ROOT) + ", sheet " + chosen;
    return new StreamedTable(engine, options, summary)
        .underHeader(
            sink -> {
              notes.forEach(sink::note);
              stream(position, margin, sink);
            });
  }

  private String unrecognised() {
    String name = format.name().toUpperCase(Locale.ROOT);
    if (WorkbookZip.isZip(source)) {
      return "it is cut short, or is no " + name + ". Check that it was saved or copied whole.";
    }
    return WorkbookFormat.isMarkup(source)
        ? "it is a web page or XML, and not "
            + name
            + ". Open it in a spreadsheet program and save it as XLSX."
        : "it is not " + name + ". Leave out --format.";
  }

  private List<Glimpse> glimpse() {
    var sheets = new ArrayList<Glimpse>();
    read(
        (name, visibility) -> {
          var glimpse = new Glimpse(name, visibility);
          sheets.add(glimpse);
          return new Sheet(source.size(), glimpse::add);
        });
    return sheets;
  }

  private void stream(int position, int margin, RowSink sink) {
    var chosen = new Sheet(source.size(), new Margin(margin, sink)::add);
    var opened = new AtomicInteger();
    read((name, visibility) -> opened.getAndIncrement() == position ? chosen : Sheet.unwanted());
    chosen.remarks().forEach((remark, count) -> remark.tell(count, sink));
  }

  /** Parsers of numbers, dates and XLS records all report damage with unchecked exceptions. */
  private void read(WorkbookFormat.Sheets sheets) {
    try {
      format.read(source, sheets);
    } catch (IOException | RuntimeException e) {
      Interruption.check();
      throw Phrases.damaged(new IOException(e.getMessage(), e));
    }
  }
}
