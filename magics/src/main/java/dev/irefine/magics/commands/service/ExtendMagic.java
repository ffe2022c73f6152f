package dev.irefine.magics.commands.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellJson;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.recon.Authority;
import dev.irefine.grid.recon.Recon;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.commands.common.Asking;
import dev.irefine.magics.commands.common.Placing;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.Precedent;
import dev.irefine.workflow.operation.service.Endpoint;
import dev.irefine.workflow.operation.service.Extension;
import dev.irefine.workflow.operation.service.Facts;
import dev.irefine.workflow.web.Access;
import dev.irefine.workflow.web.Manners;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** {@code %extend}. */
public final class ExtendMagic {
  private static final Option PROPERTY =
      Option.of("--property ID...", "the properties to fetch").repeated();
  private static final Option AS =
      Option.of("--as NAME...", "a column name for each, if not the service's");
  private static final Option SETTING =
      Option.of(
              "--setting ID NAME VALUE",
              "one of the service's own settings for a property, such as a limit")
          .repeated();
  private static final Option SERVICE =
      Option.of("--service URL", "the service, if not the one that reconciled the column");

  public static final Magic MAGIC =
      Magic.of(
              "extend COLUMN",
              "Adds a column for each of some properties of the matched entities. A property with several values adds rows.")
          .options(PROPERTY, AS, SETTING, Placing.POSITION, SERVICE, Asking.BATCH_SIZE)
          .options(Asking.ACCESS)
          .options(Asking.MANNERS)
          .options(Steps.FILTERED)
          .example(
              "%reconcile city --service ${site}/reconcile\n%extend city --property population twin")
          .does(ExtendMagic::run);

  private ExtendMagic() {}

  private static void run(Context context, Arguments arguments) {
    String column = arguments.operand(0);
    List<Facts.Property> properties = properties(arguments);
    Selection selection = RowOptions.selection(context, arguments, column);
    Manners manners = Asking.manners(arguments);
    Access access = Asking.access(arguments);
    RowSet rows = selection.rows(context.grid(), context.workspace().circumstances());
    Optional<Recon> matched = Precedent.matched(context.grid().withRows(rows), column);
    var endpoint =
        new Endpoint(
            authority(context, arguments, matched, access, manners), access, manners.batchSize());
    Facts unnamed = new Facts(endpoint, properties);
    // Kept for a replay, in which a name that had failed to come would break the later steps.
    Facts facts =
        context.once(
            unnamed,
            Facts.class,
            () ->
                matched
                    .map(Recon::match)
                    .map(entity -> unnamed.named(context.web(), entity.id(), manners))
                    .orElse(unnamed));
    Steps.run(
        context,
        arguments,
        new Extension(
            selection,
            column,
            facts,
            arguments.has(AS) ? arguments.texts(AS) : Extension.namesOf(facts.properties()),
            Placing.indexOfNew(context, arguments, column)));
  }

  private static Authority authority(
      Context context,
      Arguments arguments,
      Optional<Recon> matched,
      Access access,
      Manners manners) {
    if (arguments.has(SERVICE)) {
      return ReconcileMagic.manifest(context, arguments.required(SERVICE), access, manners)
          .authority();
    }
    return matched
        .filter(recon -> !recon.authority().service().isEmpty())
        .or(() -> Precedent.any(context.grid(), arguments.operand(0)))
        .map(Recon::authority)
        .orElseThrow(
            () ->
                new Refusal(
                    "extend " + Operation.quote(arguments.operand(0)),
                    "its cells name no service. Use %reconcile on it first, or give --service."));
  }

  private static List<Facts.Property> properties(Arguments arguments) {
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
          .computeIfAbsent(id, unset -> Fields.object())
          .set(words.get(i + 1).text(), CellJson.write(words.get(i + 2).value()));
    }
    return ids.stream()
        .map(id -> new Facts.Property(id, id, settings.getOrDefault(id, Fields.object())))
        .toList();
  }
}
