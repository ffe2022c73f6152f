package dev.irefine.formats.sheet;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which of a workbook's sheets to read. */
record SheetChoice(List<SheetSample> sheets) {
  private static final int LISTED = 12;

  /** The first visible sheet that looks like a table, or else the first that has any value. */
  SheetSample likely() {
    return first(sheet -> sheet.isTable() && !sheet.isHidden())
        .or(() -> first(sheet -> !sheet.isEmpty() && !sheet.isHidden()))
        .or(() -> first(sheet -> !sheet.isEmpty()))
        .orElseThrow(
            () -> new Refusal("load", "every sheet is empty. Check that it is the right file."));
  }

  /**
   * Finds a sheet by name or else by number. Names come first, since a sheet may be called 2024.
   */
  SheetSample named(String given) {
    SheetSample found =
        first(sheet -> sheet.name().equals(given))
            .or(() -> first(sheet -> sheet.name().strip().equalsIgnoreCase(given.strip())))
            .or(() -> numbered(given))
            .orElseThrow(() -> refusal("there is no sheet \"" + given + "\"", sheets));
    if (found.isEmpty()) {
      throw refusal("the sheet " + found + " is empty", sheets);
    }
    return found;
  }

  /** A note that names the other non-empty sheets, if there are any. */
  Optional<String> noteOnOthers(SheetSample chosen) {
    List<SheetSample> others =
        sheets.stream().filter(sheet -> !sheet.equals(chosen) && !sheet.isEmpty()).toList();
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of("The file also has " + list(others) + ". --sheet NAME reads another sheet.");
  }

  private Optional<SheetSample> numbered(String given) {
    return Numbers.parse(given) instanceof Long number && number >= 1
        ? sheets.stream().skip(number - 1).findFirst()
        : Optional.empty();
  }

  private Optional<SheetSample> first(Predicate<SheetSample> test) {
    return sheets.stream().filter(test).findFirst();
  }

  private static Refusal refusal(String cause, List<SheetSample> all) {
    return new Refusal("load", cause + ". Give --sheet one of " + list(all) + ".");
  }

  private static String list(List<SheetSample> some) {
    Stream<String> rest =
        some.size() > LISTED ? Stream.of(some.size() - LISTED + " more") : Stream.empty();
    return Words.list(Stream.concat(some.stream().limit(LISTED), rest).toList());
  }
}
