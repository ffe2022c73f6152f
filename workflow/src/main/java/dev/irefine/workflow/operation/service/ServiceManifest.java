package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Secret;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import dev.irefine.workflow.web.WebSession;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A reconciliation service's description of itself.
 *
 * @param json empty if the request failed, and then {@code failure} says why
 */
public record ServiceManifest(String address, JsonNode json, @Nullable String failure) {

  public static ServiceManifest of(
      WebSession web, String address, ServiceAccess access, RequestOptions requestOptions) {
    Object answer =
        web.ask(new ManifestService(Urls.ofService(address), access), "", requestOptions);
    return answer instanceof String text
        ? new ServiceManifest(address, Json.parse(text), null)
        : new ServiceManifest(address, JsonFields.object(), answer.toString());
  }

  public ServiceIdentity authority() {
    return new ServiceIdentity(
        address,
        json.path("identifierSpace").asText(""),
        json.path("schemaSpace").asText(""),
        json.at("/view/url").asText(""));
  }

  /**
   * Whether the service supports version 0.1 or 0.2 of the API. A service that lists no versions
   * supports 0.1.
   */
  public boolean isUnderstood() {
    JsonNode versions = json.path("versions");
    return versions.isEmpty()
        || versions.valueStream().anyMatch(version -> version.asText().matches("0\\.[12]"));
  }

  /** The name of a type, or its id if the manifest does not list it. */
  public String nameOf(String type) {
    return json.path("defaultTypes")
        .valueStream()
        .filter(known -> known.path("id").asText().equals(type))
        .map(known -> known.path("name").asText(type))
        .findFirst()
        .orElse(type);
  }

  /**
   * Refuses if the service requires credentials that were not given, since every query would fail.
   */
  void requireCredentials(ServiceAccess access) {
    JsonNode scheme = json.path("authentication");
    String place = scheme.path("in").asText("");
    String name = place.equals("cookie") ? "Cookie" : scheme.path("name").asText("Authorization");
    boolean inQuery = place.equals("query");
    boolean given =
        (inQuery && address.matches("(?s).*[?&]" + Pattern.quote(name) + "=.*"))
            || (inQuery ? access.parameters() : access.headers())
                .stream().anyMatch(sent -> sent.name().equalsIgnoreCase(name));
    if (scheme.has("type") && !given) {
      throw new Refusal(
          "use the service",
          "it asks for credentials. Add %s %s {secret:NAME}, with the whole value in the environment variable %s."
              .formatted(inQuery ? "--url-parameter" : "--header", name, Secret.variable("NAME")));
    }
  }

  /** The largest batch that the service accepts, or 0 if the manifest does not say. */
  int batchSize() {
    return json.path("batchSize").asInt(0);
  }

  private record ManifestService(String address, ServiceAccess access) implements Service {
    @Override
    public String scope() {
      return "manifest " + address + " " + access.scope();
    }

    @Override
    public WebRequest request(List<String> queries) throws RequestFailure {
      return WebRequest.get(Urls.parse(address));
    }

    @Override
    public List<Object> answers(List<String> queries, String reply) throws RequestFailure {
      JsonNode json = ServiceJson.parse(reply);
      if (!json.has("name") && !json.has("identifierSpace")) {
        throw new RequestFailure("the reply is not the manifest of a reconciliation service");
      }
      return List.of(reply);
    }
  }
}
