package dev.irefine.grid.platform.hbase;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packing;
import dev.irefine.grid.platform.Packings;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/**
 * Sees to it that what was loaded from a table goes back under the same keys, as the same types.
 */
public final class WriteBack {
  private WriteBack() {}

  /** Refuses an export to the table of a load, if it leaves out a type that the load named. */
  public static void requireTypes(
      String source, LoadOptions load, String target, ExportOptions export, List<String> columns) {
    if (!table(source).equals(table(target))) {
      return;
    }
    var loaded = new HashMap<>(Packings.parse(load.texts(Packings.OPTION)).byColumn());
    Packing ofKey = loaded.remove(load.text(Keys.OPTION).orElse(Keys.COLUMN));
    loaded.keySet().retainAll(columns);
    Optional<String> key = export.text(Keys.OPTION);
    if (ofKey != null && key.isPresent()) {
      loaded.put(key.get(), ofKey);
    }
    loaded.keySet().removeAll(Packings.parse(export.texts(Packings.OPTION)).byColumn().keySet());
    loaded.values().removeIf(packing -> packing == Packing.TEXT);
    if (!loaded.isEmpty()) {
      throw new Refusal(
          "export",
          "bytes that were loaded from this table would go back as text. Add --binary %s, or give those columns the type text."
              .formatted(String.join(" ", new Packings(loaded).words())));
    }
  }

  /** These options clean every column, and a changed key is another row. */
  static void refuseCleaning(LoadOptions options) {
    for (FormatOption option : List.of(SharedOptions.TRIM, SharedOptions.GUESS_TYPES)) {
      if (options.has(option)) {
        throw new Refusal(
            "load",
            option.name()
                + " would change the keys too, and an export would then write other rows. Leave it out, and use %transform on the other columns.");
      }
    }
  }

  /** The servers are left out, since one cluster has many spellings. */
  private static String table(String address) {
    return address.replaceFirst("(?is)^hbase://.*/(?:default:)?", "");
  }
}
