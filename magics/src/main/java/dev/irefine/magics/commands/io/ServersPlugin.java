package dev.irefine.magics.commands.io;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.http.UserAgent;
import dev.irefine.grid.platform.Delivered;
import dev.irefine.grid.platform.hbase.HBase;
import dev.irefine.grid.platform.hbase.WriteBack;
import dev.irefine.grid.platform.rdf.Endpoint;
import dev.irefine.grid.platform.rdf.GraphStore;
import dev.irefine.grid.platform.rdf.Login;
import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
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
    public Delivered export(Job job) {
      WriteBack loaded = job.context().project().source().writeBack();
      if (loaded != null) {
        loaded.requireTypes(job.address(), job.options(), job.columns());
      }
      return HBase.DATABASE.export(job.delivery(), job.columns(), job.address(), job.options());
    }
  }

  private record TripleStore(String name) implements Destination {
    @Override
    public List<FormatOption> options() {
      return GraphStore.OPTIONS;
    }

    @Override
    public Delivered export(Job job) {
      return GraphStore.export(
          job.delivery(),
          ExportMagic.triples(job.context(), job.arguments(), job.outgoing()),
          Endpoint.of(
              job.address(),
              Login.from(job.options().text(Login.OPTION), job.context().environment()),
              UserAgent.of(job.options().text(Endpoint.USER_AGENT), job.context().environment())),
          job.options());
    }
  }
}
