package dev.irefine.grid.platform.hbase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packing;
import dev.irefine.grid.platform.Packings;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sees to it that what was loaded from a table goes back under the same keys, as the same types.
 *
 * @param table its name without the servers, since one cluster has many spellings
 * @param keyColumn what the load called the keys
 */
public record WriteBack(String table, String keyColumn, Packings packings) {
  /** That of a load, or null if it read no bytes from HBase as anything but text. */
  public static @Nullable WriteBack of(String address, LoadOptions load) {
    return address.matches("(?is)hbase://.*") && load.has(Packings.OPTION)
        ? new WriteBack(
            tableOf(address),
            load.text(Keys.OPTION).orElse(Keys.COLUMN),
            Packings.parse(load.texts(Packings.OPTION)))
        : null;
  }

  public static WriteBack read(Fields json) {
    return new WriteBack(
        json.text("table"), json.text("key"), Packings.parse(json.texts("binary")));
  }

  public ObjectNode toJson() {
    ObjectNode json = Fields.object().put("table", table).put("key", keyColumn);
    return json.set("binary", Fields.array(packings.words()));
  }

  /** Refuses an export to the same table, if it leaves out a type that the load named. */
  public void requireTypes(String target, ExportOptions export, List<String> columns) {
    if (!table.equals(tableOf(target))) {
      return;
    }
    var loaded = new HashMap<>(packings.byColumn());
    Packing ofKey = loaded.remove(keyColumn);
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

  private static String tableOf(String address) {
    return address.replaceFirst("(?is)^hbase://.*/(?:default:)?", "");
  }
}
