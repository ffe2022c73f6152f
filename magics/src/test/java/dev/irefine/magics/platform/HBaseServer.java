package dev.irefine.magics.platform;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.wal.WALEdit;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** A real ZooKeeper, master and region server, on loopback and in this JVM. */
public final class HBaseServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private static volatile String fatalKey = "";
  private static volatile Runnable stop = () -> {};

  private final MiniZooKeeperCluster zooKeeper;
  private final LocalHBaseCluster cluster;
  private final Connection connection;
  private final int port;

  HBaseServer(Path folder) throws IOException, InterruptedException {
    DefaultMetricsSystem.setMiniClusterMode(true); // Or a second region server cannot start.
    Configuration conf = configuration(folder);
    zooKeeper = new MiniZooKeeperCluster(conf);
    port = zooKeeper.startup(folder.resolve("zookeeper").toFile());
    conf.setInt("hbase.zookeeper.property.clientPort", port);
    cluster = new LocalHBaseCluster(conf, 1, 1);
    cluster.startup();
    connection = ConnectionFactory.createConnection(conf);
    try (Admin admin = connection.getAdmin()) {
      admin.listNamespaces(); // Waits until the master is ready.
    }
  }

  private static Configuration configuration(Path folder) {
    Configuration conf = HBaseConfiguration.create();
    conf.set("hbase.tmp.dir", folder.toString());
    conf.set("hbase.rootdir", folder.resolve("data").toUri().toString());
    conf.set("hbase.zookeeper.quorum", LOOPBACK);
    conf.set("hbase.wal.provider", "filesystem");
    conf.set("hbase.coprocessor.user.region.classes", Tripwire.class.getName());
    conf.setBoolean("hbase.unsafe.stream.capability.enforce", false);
    conf.setBoolean("hbase.shutdown.hook", false);
    conf.setInt("hbase.client.operation.timeout", 120_000);
    conf.setInt("hbase.client.retries.number", 15);
    conf.setInt("hbase.master.wait.on.regionservers.mintostart", 1);
    conf.setInt("hbase.master.wait.on.regionservers.maxtostart", 1);
    conf.setInt("hbase.regionserver.msginterval", 200);
    conf.set("hbase.master.hostname", LOOPBACK);
    conf.set("hbase.unsafe.regionserver.hostname", LOOPBACK);
    for (String role : List.of("master", "regionserver")) {
      conf.set("hbase." + role + ".ipc.address", LOOPBACK);
      conf.setInt("hbase." + role + ".port", 0);
      conf.setInt("hbase." + role + ".info.port", -1);
    }
    return conf;
  }

  String address(String table) {
    return "hbase://" + LOOPBACK + ":" + port + "/" + table;
  }

  boolean has(String table) throws IOException {
    try (Admin admin = connection.getAdmin()) {
      return admin.tableExists(TableName.valueOf(table));
    }
  }

  /** With a region for each split, and one more. */
  void create(String table, List<String> families, String... splits) throws IOException {
    var descriptor =
        TableDescriptorBuilder.newBuilder(TableName.valueOf(table))
            .setColumnFamilies(families.stream().map(ColumnFamilyDescriptorBuilder::of).toList())
            .build();
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(descriptor, splits.length == 0 ? null : Bytes.toByteArrays(splits));
    }
  }

  /** Each row as {@link #rows} gives it. */
  void put(String table, String... rows) throws IOException {
    try (Table open = connection.getTable(TableName.valueOf(table))) {
      for (String row : rows) {
        String[] words = row.split(" \\| ", -1);
        var put = new Put(Bytes.toBytesBinary(words[0]));
        for (int i = 1; i < words.length; i++) {
          String[] parts = words[i].split("=", 2);
          String[] column = parts[0].split(":", 2);
          put.addColumn(
              Bytes.toBytes(column[0]),
              Bytes.toBytesBinary(column[1]),
              Bytes.toBytesBinary(parts[1]));
        }
        open.put(put);
      }
    }
  }

  /** Each row as {@code key | family:qualifier=value | ...}, in the notation of HBase's shell. */
  List<String> rows(String table) throws IOException {
    var rows = new ArrayList<String>();
    try (Table open = connection.getTable(TableName.valueOf(table));
        ResultScanner scanner = open.getScanner(new Scan().readAllVersions())) {
      for (Result row : scanner) {
        String cells =
            Arrays.stream(row.rawCells()).map(HBaseServer::spell).collect(joining(" | "));
        rows.add(Bytes.toStringBinary(row.getRow()) + " | " + cells);
      }
    }
    return rows;
  }

  private static String spell(Cell cell) {
    return Bytes.toString(CellUtil.cloneFamily(cell))
        + ":"
        + Bytes.toStringBinary(CellUtil.cloneQualifier(cell))
        + "="
        + Bytes.toStringBinary(CellUtil.cloneValue(cell));
  }

  /** The region server will stop when this key reaches it. */
  void stopAt(String key) {
    var server = cluster.getLiveRegionServers().get(0).getRegionServer();
    stop = () -> server.stop("a test asks for it");
    fatalKey = key;
  }

  /** Starts a region server in place of the stopped one. */
  void restart() throws IOException, InterruptedException {
    for (Thread stopping : cluster.getRegionServers()) {
      stopping.join();
    }
    fatalKey = "";
    cluster.addRegionServer().start();
  }

  @Override
  public void close() throws IOException {
    connection.close();
    cluster.shutdown();
    cluster.join();
    zooKeeper.shutdown();
  }

  /** Runs inside the region server. */
  public static final class Tripwire implements RegionCoprocessor, RegionObserver {
    @Override
    public Optional<RegionObserver> getRegionObserver() {
      return Optional.of(this);
    }

    @Override
    public void prePut(ObserverContext<RegionCoprocessorEnvironment> context, Put put, WALEdit edit)
        throws IOException {
      if (Bytes.toString(put.getRow()).equals(fatalKey)) {
        stop.run();
        throw new IOException("The server is stopping");
      }
    }
  }
}
