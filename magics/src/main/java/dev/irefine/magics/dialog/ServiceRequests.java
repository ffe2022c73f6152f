package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.service.ReconcileMagic;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Recon;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.KnownEntities;
import dev.irefine.workflow.operation.projects.AuthorityFile;
import dev.irefine.workflow.operation.service.Reconciliation;
import dev.irefine.workflow.operation.service.ServiceSearch;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.web.Header;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Asks a reconciliation service on behalf of a dialog. The request holds the call that is being
 * written, whose column or {@code --service} says which service is meant.
 */
final class ServiceRequests {
  /** How many cells are sent to find out which types a column holds. */
  private static final int TYPE_SAMPLE = 10;

  private static final String SERVICE = "--service";

  private final DialogContext context;
  private final String column;
  private final Optional<Reconciliation> step;
  private final ServiceSearch search;

  private ServiceRequests(MagicCall call, String address, DialogContext context) {
    this.context = context;
    this.column = Cells.label(call.operands().get(0));

    this.step = lastReconciliation(address);
    Arguments arguments = requestArguments(call);
    ServiceAccess given = ServiceOptions.access(arguments);
    ServiceAccess access =
        given.equals(ServiceAccess.PLAIN)
            ? step.map(earlier -> earlier.endpoint().access()).orElse(given)
            : given;
    this.search =
        ServiceSearch.of(
            context.cellContext().web(), address, access, ServiceOptions.requestOptions(arguments));
  }

  static ObjectNode answer(JsonFields request, DialogContext context) {
    MagicCall call = MagicCall.read(request);
    String prefix = request.text("prefix", "").strip();
    String service = call.text(SERVICE).orElseGet(() -> serviceOfColumn(call, context));
    if (!service.contains("/")) {
      return ProjectSearch.answer(request.text("ask"), prefix, service, context);
    }
    var requests = new ServiceRequests(call, service, context);
    ServiceSearch search = requests.search;
    return switch (request.text("ask")) {
      case "manifest" -> requests.manifest();
      case "entities" -> json(search.entities(prefix));
      case "types" ->
          json(prefix.isEmpty() ? search.typesOf(requests.firstValues()) : search.types(prefix));
      case "properties" ->
          json(
              prefix.isEmpty()
                  ? search.propertiesOf(request.text("type", requests.typeOfColumn()))
                  : search.properties(prefix));
      default -> throw request.wrong("ask", "manifest, entities, types or properties");
    };
  }

  /** The service's own manifest, and the options that reached it when the column was reconciled. */
  private ObjectNode manifest() {
    ObjectNode json = JsonFields.object();
    json.set("manifest", search.manifest().json());
    ArrayNode options = json.putArray("options");
    step.map(earlier -> earlier.endpoint().access())
        .ifPresent(
            access -> {
              addPairs(options, "--header", access.headers());
              addPairs(options, "--url-parameter", access.parameters());
            });
    return json;
  }

  private static void addPairs(ArrayNode options, String option, List<Header> pairs) {
    pairs.forEach(
        pair ->
            options.addArray().add(option).add(pair.name()).add(pair.withPlaceholder().value()));
  }

  /** The address of the service that reconciled the call's column, or the name of that project. */
  private static String serviceOfColumn(MagicCall call, DialogContext context) {
    String column = Cells.label(call.operands().get(0));
    return KnownEntities.any(context.project().grid(), column)
        .map(Recon::serviceIdentity)
        .map(one -> AuthorityFile.of(one).map(AuthorityFile::project).orElse(one.service()))
        .orElseThrow(
            () ->
                new Refusal(
                    "ask the service of " + Operation.quote(column),
                    "its cells name no service. Reconcile the column first."));
  }

  /** The latest step that used a service, preferring one on this column. */
  private Optional<Reconciliation> lastReconciliation(String address) {
    return context.project().history().applied().stream()
        .map(Step::operation)
        .flatMap(
            operation -> operation instanceof Reconciliation one ? Stream.of(one) : Stream.of())
        .filter(one -> one.endpoint().authority().service().equals(address))
        .reduce((best, next) -> isOnColumn(best) && !isOnColumn(next) ? best : next);
  }

  private boolean isOnColumn(Reconciliation reconciliation) {
    return reconciliation.column().equals(column);
  }

  /** The type that the column was reconciled as, or else that of its first match. */
  private String typeOfColumn() {
    return step.filter(this::isOnColumn)
        .map(earlier -> earlier.querySettings().type())
        .filter(type -> !type.isEmpty())
        .or(
            () ->
                KnownEntities.matched(context.project().grid(), column)
                    .map(Recon::match)
                    .flatMap(match -> match.types().stream().findFirst()))
        .orElse("");
  }

  private List<String> firstValues() {
    Project project = context.project();
    GridState grid = project.grid();
    RowSet selected = project.selection().rows(grid, context.workspace().evaluationContext());
    RowSet filled = BlankRule.DATA.in(selected, grid.cells(column));
    return Page.of(grid.projecting(List.of(column)), filled, 0, TYPE_SAMPLE).lines().stream()
        .map(line -> Cells.label(line.cells().get(0)))
        .distinct()
        .toList();
  }

  /** The options of a call that say how to send a request. The rest may be unfinished. */
  private static Arguments requestArguments(MagicCall call) {
    Signature signature = ReconcileMagic.MAGIC.signature();
    var given = new ArrayList<Arguments.Given>();
    for (MagicCall.Given one : call.options()) {
      List<Word> words = one.values().stream().map(value -> new Word(value, false)).toList();
      signature
          .option(one.name())
          .filter(option -> option.values().accepts(words.size()))
          .ifPresent(option -> given.add(new Arguments.Given(option, words)));
    }
    return new Arguments(signature, List.of(), given, null);
  }

  private static ObjectNode json(List<Candidate> found) {
    ObjectNode json = JsonFields.object();
    json.putArray("result").addAll(found.stream().map(Candidate::toJson).toList());
    return json;
  }
}
