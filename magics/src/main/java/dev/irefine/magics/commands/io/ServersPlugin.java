package dev.irefine.magics.commands.io;

import dev.irefine.connectors.common.WriteResult;
import dev.irefine.connectors.hbase.HBase;
import dev.irefine.connectors.hbase.WriteBackGuard;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.connectors.rdf.GraphStore;
import dev.irefine.connectors.rdf.StoreCredentials;
import dev.irefine.connectors.rdf.StoreEndpoint;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers HBase and triple stores as destinations of {@code %export}. */
public final class ServersPlugin implements Plugin {
  @Override
  public String name() {
    return "servers";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new HBaseTable("hbase"), new TripleStore("http"), new TripleStore("https"));
  }

  private record HBaseTable(String name) implements Destination {
    @Override
    public List<FormatOption> options() {
      return HBase.EXPORT_OPTIONS;
    }

    @Override
    public WriteResult export(Job job) {
      WriteBackGuard loaded = job.context().project().source().writeBack();
      if (loaded != null) {
        loaded.requireTypes(job.address(), job.options(), job.columns());
      }
      return HBase.export(job.serverWrite(), job.columns(), job.address(), job.options());
    }
  }

  private record TripleStore(String name) implements Destination {
    @Override
    public List<FormatOption> options() {
      return GraphStore.OPTIONS;
    }

    @Override
    public WriteResult export(Job job) {
      return GraphStore.export(
          job.serverWrite(),
          ExportMagic.triples(job.context(), job.arguments(), job.exportRows()),
          StoreEndpoint.of(
              job.address(),
              StoreCredentials.from(
                  job.options().text(StoreCredentials.OPTION), job.context().environment()),
              UserAgent.of(
                  job.options().text(StoreEndpoint.USER_AGENT), job.context().environment())),
          job.options());
    }
  }
}
