package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two kinds of value that every facet counts separately: blanks and errors. */
public enum SpecialChoice {
  BLANK("Blank"),
  ERROR("Error");

  private final String suffix;

  SpecialChoice(String suffix) {
    this.suffix = suffix;
  }

  /** Null for a cell with data. */
  static @Nullable SpecialChoice of(@Nullable Object cell) {
    if (cell instanceof CellError) {
      return ERROR;
    }
    return Cells.isBlank(cell) ? BLANK : null;
  }

  /** Reads a pair of fields such as {@code selectBlank} and {@code selectError}. */
  static Set<SpecialChoice> read(JsonFields json, String prefix, boolean absent) {
    return Arrays.stream(values())
        .filter(special -> json.flag(prefix + special.suffix, absent))
        .collect(Collectors.toUnmodifiableSet());
  }

  static void write(ObjectNode json, String prefix, Set<SpecialChoice> set) {
    for (SpecialChoice special : values()) {
      json.put(prefix + special.suffix, set.contains(special));
    }
  }

  static Stream<String> words(Set<SpecialChoice> set) {
    return set.stream().sorted().map(special -> special == BLANK ? "blank" : "an error");
  }
}
