package dev.irefine.grid.platform.hbase;

import static dev.irefine.grid.platform.hbase.Site.await;

import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packings;
import dev.irefine.grid.spark.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.AsyncAdmin;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.util.Bytes;

/** Lists a table's regions on the driver, and scans each in a task. */
final class HBaseLoad {
  private HBaseLoad() {}

  static Loaded run(Engine engine, Site site, LoadOptions options) {
    var packings = Packings.parse(options.texts(Packings.OPTION));
    List<RegionScan> scans = site.ask(connection -> plan(connection, site, packings, options));
    String summary = "HBase, " + Words.count(scans.size(), "region");
    Loaded loaded = new StreamedTable(engine, options, summary).named(scans);
    if (options.givenLimit().isEmpty() && loaded.grid().rows().count() > 0) {
      packings.requireAmong(loaded.grid().names());
    }
    return loaded;
  }

  private static List<RegionScan> plan(
      AsyncConnection connection, Site site, Packings packings, LoadOptions options)
      throws IOException {
    AsyncAdmin admin = connection.getAdmin();
    requireTable(admin, site);
    var families = Families.of(await(admin.getDescriptor(site.name())), options.text(HBase.FAMILY));
    String key = options.text(Keys.OPTION).orElse(Keys.COLUMN);
    // Each range ends where the next starts, so a split under way can leave no gap.
    var bounds = new ArrayList<>(List.of(""));
    await(connection.getRegionLocator(site.name()).getStartKeys()).stream()
        .filter(start -> start.length > 0)
        .sorted(Bytes.BYTES_COMPARATOR)
        .map(Bytes::toStringBinary)
        .distinct()
        .forEach(bounds::add);
    bounds.add("");
    return IntStream.range(1, bounds.size())
        .mapToObj(
            i -> new RegionScan(site, bounds.get(i - 1), bounds.get(i), families, key, packings))
        .toList();
  }

  private static void requireTable(AsyncAdmin admin, Site site) throws IOException {
    if (!await(admin.tableExists(site.name()))) {
      List<String> tables =
          await(admin.listTableNames()).stream().map(TableName::getNameAsString).toList();
      throw Site.refusal(
          "HBase has no table %s. %s"
              .formatted(
                  site.table(), Spelling.suggest(site.table(), tables, "Check its namespace.")));
    }
  }
}
