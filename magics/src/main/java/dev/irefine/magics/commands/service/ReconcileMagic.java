package dev.irefine.magics.commands.service;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.operation.service.QuerySettings;
import dev.irefine.workflow.operation.service.Reconciliation;
import dev.irefine.workflow.operation.service.ServiceEndpoint;
import dev.irefine.workflow.operation.service.ServiceManifest;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.List;

/** {@code %reconcile}. */
public final class ReconcileMagic {
  private static final Option SERVICE =
      Option.of(
          "--service URL",
          "the address of the reconciliation service, or the name of an open project that lists the entities");
  private static final Option TYPE =
      Option.of("--type ID [NAME]", "the type of entity to look for");
  private static final Option PROPERTY =
      Option.of(
              "--property COLUMN ID [NAME]",
              "help the service choose, by also sending this column's value as the property "
                  + "ID. If the service is a project, ID is one of its columns")
          .repeated();
  private static final Option LIMIT =
      Option.of("--limit N", "how many candidates to ask for, at most, for each cell");
  private static final Option NO_AUTO_MATCH =
      Option.of(
          "--no-auto-match", "do not match any cell automatically, even if the service is sure");

  public static final Magic MAGIC =
      Magic.of(
              "reconcile COLUMN",
              "Looks up each cell in a reconciliation service, such as Wikidata's, to find "
                  + "the entity that it names. Cells are matched automatically where the service is"
                  + " sure. Use `%judge` to decide the rest.")
          .options(SERVICE, TYPE, PROPERTY, LIMIT, NO_AUTO_MATCH, ServiceOptions.BATCH_SIZE)
          .options(AuthorityOptions.NAME, AuthorityOptions.ID)
          .options(ServiceOptions.ACCESS)
          .options(ServiceOptions.REQUEST_OPTIONS)
          .options(Steps.FILTERED)
          .example(
              "%reconcile city --service ${site}/reconcile --type city --property country country")
          .does(ReconcileMagic::run);

  private ReconcileMagic() {}

  /**
   * Fetches a service's manifest. If the service does not answer, this only warns; each cell's
   * request then fails on its own.
   */
  static ServiceManifest manifest(
      MagicContext context, String address, ServiceAccess access, RequestOptions requestOptions) {
    ServiceManifest manifest =
        context.once(
            List.of(address, access),
            ServiceManifest.class,
            () -> ServiceManifest.of(context.web(), address, access, requestOptions));
    if (manifest.failure() != null) {
      context.warn(
          "The service did not describe itself: " + manifest.failure() + ". Check its address.");
    } else if (!manifest.isUnderstood()) {
      throw new Refusal(
          "use the service",
          "it supports neither version 0.1 nor 0.2 of the Reconciliation Service API. "
              + "Give the address of a version that does.");
    }
    return manifest;
  }

  private static void run(MagicContext context, Arguments arguments) {
    String column = arguments.operand(0);
    Selection selection = RowOptions.selection(context, arguments, column);
    RequestOptions requestOptions = ServiceOptions.requestOptions(arguments);
    ServiceAccess access = ServiceOptions.access(arguments);
    int limit = arguments.number(LIMIT, 1, Integer.MAX_VALUE).orElse(0L).intValue();
    String service = arguments.required(SERVICE);
    if (AuthorityOptions.namesProject(service)) {
      AuthorityOptions.refuseWebOptions(arguments, TYPE);
      Steps.run(
          context,
          arguments,
          AuthorityOptions.reconciliation(
              arguments,
              Projects.named(context, service),
              selection,
              properties(arguments),
              limit,
              !arguments.has(NO_AUTO_MATCH)));
      return;
    } else if (arguments.has(AuthorityOptions.NAME) || arguments.has(AuthorityOptions.ID)) {
      throw arguments.misuse(
          "--name-column and --id-column are for a project, and not for a web service.");
    }
    ServiceManifest manifest = manifest(context, service, access, requestOptions);
    List<String> type = arguments.texts(TYPE);
    String id = type.isEmpty() ? "" : type.get(0);
    var criteria =
        new QuerySettings(
            id, type.size() > 1 ? type.get(1) : manifest.nameOf(id), properties(arguments), limit);
    Steps.run(
        context,
        arguments,
        new Reconciliation(
            selection,
            column,
            new ServiceEndpoint(manifest.authority(), access, requestOptions.batchSize()),
            criteria,
            !arguments.has(NO_AUTO_MATCH)));
  }

  private static List<QuerySettings.Property> properties(Arguments arguments) {
    return arguments.given().stream()
        .filter(given -> given.option().equals(PROPERTY))
        .map(given -> given.values().stream().map(Word::text).toList())
        .map(
            words ->
                new QuerySettings.Property(words.get(0), words.get(1), words.get(words.size() - 1)))
        .toList();
  }
}
