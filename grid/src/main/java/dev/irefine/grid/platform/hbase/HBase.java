package dev.irefine.grid.platform.hbase;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.platform.Delivered;
import dev.irefine.grid.platform.Delivery;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packings;
import dev.irefine.grid.spark.Engine;
import java.util.List;

/** Tables at addresses such as {@code hbase://zookeeper:2181/shop:orders}. */
public final class HBase implements Database {
  public static final HBase DATABASE = new HBase();

  static final FormatOption FAMILY = new FormatOption("--family NAME", "HBase: the column family");

  public static final List<FormatOption> EXPORT_OPTIONS =
      List.of(Keys.OPTION, FAMILY, Packings.OPTION, Delivery.BATCH);

  private HBase() {}

  @Override
  public String name() {
    return "hbase";
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(Keys.OPTION, FAMILY, Packings.OPTION);
  }

  @Override
  public Loaded load(Engine engine, String address, LoadOptions options) {
    WriteBack.refuseCleaning(options);
    requireClient();
    return HBaseLoad.run(engine, Site.of(address, System.getenv()), options);
  }

  /**
   * Writes the delivery's rows to the table at an address.
   *
   * @param columns those to write, among which the key need not be
   */
  public Delivered export(
      Delivery delivery, List<String> columns, String address, ExportOptions options) {
    requireClient();
    return HBaseExport.run(delivery, columns, Site.of(address, System.getenv()), options);
  }

  private static void requireClient() {
    if (HBase.class.getResource("/org/apache/hadoop/hbase/client/Connection.class") == null) {
      throw new Refusal(
          "reach HBase",
          "the HBase client is not part of this installation. Add it with install/install --hbase, and restart the kernel.");
    }
  }
}
