package dev.irefine.workflow.operation.service;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import dev.irefine.workflow.web.WebSession;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * Finds entities, types and properties at a reconciliation service, for a user who is choosing one.
 * It uses the API's suggest services and property proposals. The API gives all three an id, a name
 * and a description, so each is returned as a {@link Candidate}.
 */
public record ServiceSearch(
    WebSession web, ServiceManifest manifest, ServiceAccess access, RequestOptions requestOptions) {
  private static final String ACTION = "ask the service";

  /** Refuses a service that does not describe itself. */
  public static ServiceSearch of(
      WebSession web, String address, ServiceAccess access, RequestOptions requestOptions) {
    RequestOptions interactive = requestOptions.interactive();
    ServiceManifest manifest = ServiceManifest.of(web, address, access, interactive);
    if (manifest.failure() != null) {
      throw new Refusal(ACTION, manifest.failure() + ". Check its address.");
    }
    return new ServiceSearch(web, manifest, access, interactive);
  }

  /** A service that suggests no entities gets the text as a reconciliation query. */
  public List<Candidate> entities(String prefix) {
    return suggested("entity", prefix)
        .orElseGet(
            () -> candidates(List.of(prefix)).map(ReconciliationService::candidate).toList());
  }

  /** For a service that suggests no types, these are its default types that contain the text. */
  public List<Candidate> types(String prefix) {
    return suggested("type", prefix)
        .orElseGet(
            () ->
                read(manifest.json().path("defaultTypes").valueStream()).stream()
                    .filter(type -> Strings.CI.contains(type.id() + " " + type.name(), prefix))
                    .toList());
  }

  public List<Candidate> properties(String prefix) {
    return suggested("property", prefix).orElse(List.of());
  }

  /** The types of the candidates for some values, the commonest first, and then the defaults. */
  public List<Candidate> typesOf(List<String> values) {
    int limit = manifest.batchSize() > 0 ? manifest.batchSize() : values.size();
    List<JsonNode> types =
        candidates(values.stream().limit(limit).toList())
            .flatMap(found -> found.path("type").valueStream())
            .map(type -> type.isObject() ? type : JsonFields.object().put("id", type.asText()))
            .toList();
    Map<JsonNode, Long> counts = types.stream().collect(groupingBy(t -> t.path("id"), counting()));
    Stream<JsonNode> ranked =
        types.stream()
            .sorted(Comparator.comparing(type -> -counts.getOrDefault(type.path("id"), 0L)));
    return read(Stream.concat(ranked, manifest.json().path("defaultTypes").valueStream())).stream()
        .map(
            type ->
                type.name().equals(type.id())
                    ? Candidate.certain(type.id(), manifest.nameOf(type.id()))
                    : type)
        .toList();
  }

  /** The properties that the service proposes for a type, or else for its first default type. */
  public List<Candidate> propertiesOf(String type) {
    String id = type.isEmpty() ? manifest.json().at("/defaultTypes/0/id").asText("") : type;
    return get("/extend/propose_properties", "type", id, "properties").orElse(List.of());
  }

  private Optional<List<Candidate>> suggested(String kind, String prefix) {
    return get("/suggest/" + kind, "prefix", prefix, "result");
  }

  /** Asks the endpoint that a part of the manifest defines. Empty if it defines none. */
  private Optional<List<Candidate>> get(String part, String parameter, String value, String list) {
    JsonNode definition = manifest.json().at(part);
    if (!definition.has("service_url") && !definition.has("service_path")) {
      return Optional.empty();
    }
    String endpoint =
        definition.path("service_url").asText(manifest.address())
            + definition.path("service_path").asText("");
    // The manifest may name another host, which must not get this service's credentials.
    boolean sameHost = Urls.originOf(endpoint).equals(Urls.originOf(manifest.address()));
    String address =
        endpoint + (endpoint.contains("?") ? "&" : "?") + parameter + "=" + Urls.escape(value);
    var service = new ListService(list, sameHost ? access : ServiceAccess.PLAIN);
    return Optional.of(read(send(service, List.of(address))));
  }

  private Stream<JsonNode> candidates(List<String> values) {
    List<String> queries =
        values.stream().map(value -> JsonFields.object().put("query", value).toString()).toList();
    var service = new ReconciliationService(new ServiceEndpoint(manifest.authority(), access, 0));
    return queries.isEmpty() ? Stream.of() : send(service, queries);
  }

  /** The items of the lists that answer some queries. */
  private Stream<JsonNode> send(Service service, List<String> queries) {
    manifest.requireCredentials(access);
    try {
      return web.askWithoutStoring(service, queries, requestOptions).stream()
          .flatMap(
              answer ->
                  answer instanceof String list ? Json.parse(list).valueStream() : Stream.of());
    } catch (RequestFailure failure) {
      throw new Refusal(ACTION, failure.getMessage() + ". Try again.", failure);
    }
  }

  /** Keeps the first item with each id. */
  private static List<Candidate> read(Stream<JsonNode> items) {
    var byId = new LinkedHashMap<String, Candidate>();
    items.map(ReconciliationService::candidate).forEach(one -> byId.putIfAbsent(one.id(), one));
    byId.remove("");
    return List.copyOf(byId.values());
  }

  /** A query is an address, and its answer is the list in one field of the reply. */
  private record ListService(String field, ServiceAccess access) implements Service {
    @Override
    public String scope() {
      return field + " " + access.scope();
    }

    @Override
    public WebRequest request(List<String> queries) throws RequestFailure {
      return WebRequest.get(Urls.parse(queries.get(0)));
    }

    @Override
    public List<Object> answers(List<String> queries, String reply) throws RequestFailure {
      JsonNode list = ServiceJson.parseSuccess(reply).path(field);
      if (!list.isArray()) {
        throw new RequestFailure("the reply has no list named " + field);
      }
      return List.of(list.toString());
    }
  }
}
