package dev.irefine.magics.commands.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.http.UserAgent;
import dev.irefine.grid.platform.Delivered;
import dev.irefine.grid.platform.Delivery;
import dev.irefine.grid.platform.Outgoing;
import dev.irefine.grid.platform.hbase.HBase;
import dev.irefine.grid.platform.hbase.WriteBack;
import dev.irefine.grid.platform.rdf.Endpoint;
import dev.irefine.grid.platform.rdf.GraphStore;
import dev.irefine.grid.platform.rdf.Login;
import dev.irefine.grid.source.Addresses;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.view.Message;
import java.util.List;
import java.util.stream.Stream;

/** {@code %export} to the address of a server. */
final class ServerExport {
  static final List<FormatOption> OPTIONS =
      Stream.concat(HBase.EXPORT_OPTIONS.stream(), GraphStore.OPTIONS.stream()).distinct().toList();

  private ServerExport() {}

  static boolean takes(String address) {
    return isHBase(address) || Urls.isWeb(address);
  }

  /**
   * @param columns those that the user chose
   */
  static Message run(
      Context context,
      Arguments arguments,
      Outgoing outgoing,
      List<String> columns,
      ExportOptions options) {
    String address = arguments.operand(0);
    refusePassword(arguments, address);
    requireOnly(isHBase(address) ? HBase.EXPORT_OPTIONS : GraphStore.OPTIONS, arguments, options);
    long rows = outgoing.rows().count();
    try {
      WriteBack loaded = context.project().source().writeBack();
      if (isHBase(address) && loaded != null) {
        loaded.requireTypes(address, options, columns);
      }
      var delivery =
          new Delivery(
              outgoing, options, done -> context.progress().report("Rows written", done, rows));
      Delivered delivered =
          isHBase(address)
              ? HBase.DATABASE.export(delivery, columns, address, options)
              : GraphStore.export(
                  delivery,
                  ExportMagic.triples(context, arguments, outgoing),
                  Endpoint.of(
                      address,
                      Login.from(options.text(Login.OPTION), context.environment()),
                      UserAgent.of(options.text(Endpoint.USER_AGENT), context.environment())),
                  options);
      return new Message(
          "Exported %s as %s to %s"
              .formatted(Words.count(rows, "row"), delivered.what(), Addresses.shown(address)),
          delivered.notes(),
          delivered.warnings());
    } catch (Refusal refusal) {
      throw refusal.during("export to " + Addresses.shown(address));
    }
  }

  /** Before any message has repeated the address. */
  static void refusePassword(Arguments arguments, String address) {
    if (address.matches("[^/]*//[^/]*@.*")) {
      throw arguments.misuse(
          "the address holds credentials, which the notebook would keep. Put them in the environment variable IREFINE_SECRET_NAME, and add --auth NAME.");
    }
  }

  private static boolean isHBase(String address) {
    return address.matches("(?i)hbase://.*");
  }

  private static void requireOnly(
      List<FormatOption> taken, Arguments arguments, ExportOptions options) {
    Stream.concat(
            options.givenFormat().map(any -> "--format").stream(),
            options.own().keySet().stream()
                .filter(each -> !taken.contains(each))
                .map(FormatOption::name))
        .sorted()
        .findFirst()
        .ifPresent(
            name -> {
              throw arguments.misuse(name + " does not apply to this server. Leave it out.");
            });
  }
}
