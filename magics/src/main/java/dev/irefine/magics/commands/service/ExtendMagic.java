package dev.irefine.magics.commands.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.ColumnPlacement;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.KnownEntities;
import dev.irefine.workflow.operation.projects.AuthorityExtension;
import dev.irefine.workflow.operation.projects.AuthorityFile;
import dev.irefine.workflow.operation.service.DataExtension;
import dev.irefine.workflow.operation.service.ExtensionService;
import dev.irefine.workflow.operation.service.ServiceEndpoint;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** {@code %extend}. */
public final class ExtendMagic {
  private static final Option PROPERTY =
      Option.of(
              "--property ID...",
              "the properties to fetch. If the column was reconciled against a project, name its columns")
          .repeated();
  private static final Option AS =
      Option.of(
          "--as NAME...",
          "names for the new columns, one for each property. By default the service names"
              + " them");
  private static final Option SETTING =
      Option.of(
              "--setting ID NAME VALUE",
              "pass a setting for one property to the service, such as a limit")
          .repeated();
  private static final Option SERVICE =
      Option.of(
          "--service URL",
          "the address of the service, or the name of an open project. The default is the one that reconciled the column");

  public static final Magic MAGIC =
      Magic.of(
              "extend COLUMN",
              "Adds columns to a reconciled table, with facts that the service has about the "
                  + "matched entities. Each property becomes a column. If a property has several "
                  + "values, rows are added for them.")
          .options(
              PROPERTY, AS, SETTING, ColumnPlacement.POSITION, SERVICE, ServiceOptions.BATCH_SIZE)
          .options(ServiceOptions.ACCESS)
          .options(ServiceOptions.REQUEST_OPTIONS)
          .options(Steps.FILTERED)
          .example(
              "%reconcile city --service ${site}/reconcile\n%extend city --property population twin")
          .does(ExtendMagic::run);

  private ExtendMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    String column = arguments.operand(0);
    List<ExtensionService.Property> properties = properties(arguments);
    Selection selection = RowOptions.selection(context, arguments, column);
    RequestOptions requestOptions = ServiceOptions.requestOptions(arguments);
    ServiceAccess access = ServiceOptions.access(arguments);
    RowSet rows = selection.rows(context.grid(), context.workspace().evaluationContext());
    Optional<Recon> matched = KnownEntities.matched(context.grid().withRows(rows), column);
    ServiceIdentity identity = identity(context, arguments, matched, access, requestOptions);
    int index = ColumnPlacement.indexOfNew(context, arguments, column);
    Optional<AuthorityFile> file = AuthorityFile.of(identity);
    if (file.isPresent()) {
      AuthorityOptions.refuseWebOptions(arguments, SETTING);
      List<String> take = arguments.texts(PROPERTY);
      List<String> names = arguments.has(AS) ? arguments.texts(AS) : take;
      Steps.run(
          context,
          arguments,
          new AuthorityExtension(selection, column, file.get(), take, names, index));
      return;
    }
    var endpoint = new ServiceEndpoint(identity, access, requestOptions.batchSize());
    ExtensionService unnamed = new ExtensionService(endpoint, properties);
    // A replay reuses the property names. If it looked them up again and got different ones, later
    // steps would not find their columns.
    ExtensionService service =
        context.once(
            unnamed,
            ExtensionService.class,
            () ->
                matched
                    .map(Recon::match)
                    .map(entity -> unnamed.named(context.web(), entity.id(), requestOptions))
                    .orElse(unnamed));
    Steps.run(
        context,
        arguments,
        new DataExtension(
            selection,
            column,
            service,
            arguments.has(AS) ? arguments.texts(AS) : DataExtension.namesOf(service.properties()),
            index));
  }

  private static ServiceIdentity identity(
      MagicContext context,
      Arguments arguments,
      Optional<Recon> matched,
      ServiceAccess access,
      RequestOptions requestOptions) {
    if (arguments.has(SERVICE)) {
      String service = arguments.required(SERVICE);
      return AuthorityOptions.namesProject(service)
          ? AuthorityOptions.identity(context, arguments.operand(0), service)
          : ReconcileMagic.manifest(context, service, access, requestOptions).authority();
    }
    return matched
        .filter(recon -> !recon.serviceIdentity().service().isEmpty())
        .or(() -> KnownEntities.any(context.grid(), arguments.operand(0)))
        .map(Recon::serviceIdentity)
        .orElseThrow(
            () ->
                new Refusal(
                    "extend " + Operation.quote(arguments.operand(0)),
                    "its cells name no service. Use %reconcile on it first, or give --service."));
  }

  private static List<ExtensionService.Property> properties(Arguments arguments) {
    arguments.required(PROPERTY);
    List<String> ids = arguments.texts(PROPERTY);
    if (arguments.has(AS) && arguments.texts(AS).size() != ids.size()) {
      throw arguments.misuse("--as needs one name for each property.");
    }
    var settings = new HashMap<String, ObjectNode>();
    List<Word> words = arguments.words(SETTING);
    for (int i = 0; i < words.size(); i += 3) {
      String id = words.get(i).text();
      if (!ids.contains(id)) {
        throw arguments.misuse("--setting names " + id + ", which --property does not.");
      }
      settings
          .computeIfAbsent(id, unset -> JsonFields.object())
          .set(words.get(i + 1).text(), CellJson.write(words.get(i + 2).value()));
    }
    return ids.stream()
        .map(
            id ->
                new ExtensionService.Property(
                    id, id, settings.getOrDefault(id, JsonFields.object())))
        .toList();
  }
}
