package dev.irefine.grid.platform.hbase;

import static dev.irefine.grid.platform.hbase.Site.await;

import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.platform.Delivered;
import dev.irefine.grid.platform.Delivery;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packings;
import dev.irefine.grid.platform.hbase.Families.Place;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.NamespaceNotFoundException;
import org.apache.hadoop.hbase.client.AsyncAdmin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;

/**
 * Checks the rows, makes the table if there is none, and only then writes.
 *
 * @param columns without the key
 */
record HBaseExport(Site site, String key, List<String> columns, Packings packings)
    implements Serializable {
  static Delivered run(Delivery delivery, List<String> chosen, Site site, ExportOptions options) {
    String key =
        options
            .text(Keys.OPTION)
            .orElseThrow(() -> Site.refusal("HBase needs a key for each row. Add --key COLUMN."));
    List<String> columns = chosen.stream().filter(name -> !name.equals(key)).toList();
    if (columns.isEmpty()) {
      throw Site.refusal("HBase stores no key without a cell. Export one more column.");
    }
    List<String> all = Stream.concat(Stream.of(key), columns.stream()).toList();
    var packings = Packings.parse(options.texts(Packings.OPTION)).requireAmong(all);
    List<String> warnings =
        delivery.admit(new RowCheck(key, columns, packings).run(delivery.outgoing()));

    var export = new HBaseExport(site, key, columns, packings);
    Target target =
        site.ask(connection -> export.prepare(connection.getAdmin(), options.text(HBase.FAMILY)));
    GridState table = delivery.outgoing().table();
    long cells =
        delivery.send(
            all.stream().map(table::cells).toList(),
            new TableSink(export, target.places, !target.isNew));
    return new Delivered(Words.count(cells, "cell"), target.notes(), warnings);
  }

  private Target prepare(AsyncAdmin admin, Optional<String> family) throws IOException {
    if (await(admin.tableExists(site.name()))) {
      return new Target(
          places(Families.of(await(admin.getDescriptor(site.name())), family)), false);
    }
    Families families = Families.forColumns(columns, family);
    List<Place> places = places(families);
    create(admin, families);
    return new Target(places, true);
  }

  private List<Place> places(Families families) {
    var names = new HashMap<Place, String>();
    for (String column : columns) {
      String other = names.put(families.place(column), column);
      if (other != null) {
        throw Site.refusal(
            "\"%s\" and \"%s\" are one column in HBase. Rename one.".formatted(other, column));
      }
    }
    return columns.stream().map(families::place).toList();
  }

  private void create(AsyncAdmin admin, Families families) throws IOException {
    try {
      await(
          admin.createTable(
              TableDescriptorBuilder.newBuilder(site.name())
                  .setColumnFamilies(
                      families.all().stream().map(ColumnFamilyDescriptorBuilder::of).toList())
                  .build()));
    } catch (NamespaceNotFoundException e) {
      throw Site.refusal(
          "HBase has no namespace %s. Create it first."
              .formatted(site.name().getNamespaceAsString()));
    } catch (IllegalArgumentException e) {
      throw Site.refusal("HBase allows no such column family. Give --family letters and digits.");
    }
  }

  private record Target(List<Place> places, boolean isNew) {
    List<String> notes() {
      List<String> families = places.stream().map(Place::family).distinct().toList();
      String named = (families.size() == 1 ? "family " : "families ") + Words.list(families);
      return List.of(
          isNew
              ? "Created the table, with the column " + named + "."
              : "Set the exported columns in the " + named + ", and left all other cells.");
    }
  }
}
