package dev.irefine.formats;

import dev.irefine.engine.rows.BlockCoalescer;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.marc.MarcColumns;
import dev.irefine.formats.source.FileEntry;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Concatenates the tables of several files, matching their columns by name. */
final class TableUnion {
  /** The most distinct notes or warnings to show, so that a thousand files do not fill the page. */
  private static final int MAX_MESSAGES = 8;

  private final Optional<String> fileColumn;
  private final BlockCoalescer rows;
  private final List<FileEntry> entries = new ArrayList<>();
  private final List<FileSummary> tables = new ArrayList<>();

  /** The first grid, for as long as it is the only one. It then needs no copying. */
  private @Nullable GridState only;

  TableUnion(Engine engine, Optional<String> fileColumn) {
    this.fileColumn = fileColumn;
    this.rows = new BlockCoalescer(engine);
  }

  void add(FileEntry entry, FileSummary summary, FileRows file) {
    entries.add(entry);
    tables.add(summary);
    if (only != null) {
      rows.add(only);
      only = null;
    }
    if (tables.size() == 1 && file instanceof FileRows.Alone alone) {
      only = alone.grid();
    } else {
      file.addTo(rows);
    }
  }

  /** The files that have been added. */
  List<FileEntry> entries() {
    return Collections.unmodifiableList(entries);
  }

  LoadResult loaded(List<String> firstNotes) {
    var notes = new ArrayList<>(firstNotes);
    notes.addAll(messages(FileSummary::notes));
    var warnings = new ArrayList<>(messages(FileSummary::warnings));
    if (only != null) {
      return new LoadResult(only, tables.get(0).summary(), notes, warnings);
    }
    List<String> names = names();
    // Files of MARC differ in their fields as a matter of course.
    if (!MarcColumns.areIn(names)) {
      missingColumnsWarning(names).ifPresent(warnings::add);
    }
    List<String> summaries = tables.stream().map(FileSummary::summary).distinct().toList();
    String summary =
        String.join("; ", summaries.subList(0, Math.min(3, summaries.size())))
            + (summaries.size() > 3 ? "; and others" : "");
    List<String> recordColumns =
        tables.stream()
            .flatMap(table -> table.recordColumns().stream())
            .distinct()
            .filter(name -> tables.stream().allMatch(table -> table.names().contains(name)))
            .toList();
    return new LoadResult(
        rows.build(names).withRecordColumns(recordColumns), summary, notes, warnings);
  }

  private List<String> names() {
    var names = new LinkedHashSet<String>();
    for (int i = 0; i < tables.size(); i++) {
      var own = new ArrayList<>(namesIn(i));
      fileColumn.ifPresent(own::remove);
      if (i > 0 && Collections.disjoint(names, own)) {
        throw new Refusal(
            "load",
            "%s has no column in common with %s. Choose files of one kind with --files, or give --no-header if they have none."
                .formatted(entries.get(i).name(), FileSelection.names(entries.subList(0, i))));
      }
      names.addAll(own);
    }
    var ordered = new ArrayList<>(names);
    if (MarcColumns.areIn(names)) {
      ordered.sort(MarcColumns.SORTED);
    }
    fileColumn.ifPresent(ordered::add);
    if (ordered.size() > FileLimits.COLUMNS) {
      throw FileLimits.tooManyColumns();
    }
    return ordered;
  }

  private Optional<String> missingColumnsWarning(List<String> names) {
    int[] incomplete =
        IntStream.range(0, tables.size()).filter(i -> namesIn(i).size() < names.size()).toArray();
    if (incomplete.length == 0) {
      return Optional.empty();
    }
    List<String> first = namesIn(incomplete[0]);
    return Optional.of(
        "Some columns are missing from %s, and are null there: %s has no \"%s\". If the files are different tables, choose with --files."
            .formatted(
                Words.count(incomplete.length, "file"),
                entries.get(incomplete[0]).name(),
                names.stream().filter(name -> !first.contains(name)).findFirst().orElseThrow()));
  }

  /** Each distinct note or warning once, prefixed with the files that it is about. */
  private List<String> messages(Function<FileSummary, List<String>> kind) {
    Map<String, List<FileEntry>> files = new LinkedHashMap<>();
    for (int i = 0; i < tables.size(); i++) {
      for (String message : kind.apply(tables.get(i))) {
        files.computeIfAbsent(message, unused -> new ArrayList<>()).add(entries.get(i));
      }
    }
    var messages = new ArrayList<String>();
    files.entrySet().stream()
        .limit(MAX_MESSAGES)
        .forEach(each -> messages.add(about(each.getValue()) + each.getKey()));
    if (files.size() > MAX_MESSAGES) {
      messages.add(
          "And "
              + Words.number(files.size() - MAX_MESSAGES)
              + " more. Load one file alone to see all its messages.");
    }
    return messages;
  }

  private String about(List<FileEntry> some) {
    if (entries.size() == 1) {
      return "";
    }
    return (some.size() == entries.size() ? "Each file" : FileSelection.names(some)) + ": ";
  }

  private List<String> namesIn(int table) {
    return tables.get(table).names();
  }
}
