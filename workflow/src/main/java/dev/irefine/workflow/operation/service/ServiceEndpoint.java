package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.ServiceAccess;
import dev.irefine.workflow.web.WebSession;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A reconciliation service, and how to reach it.
 *
 * @param batchSize a ceiling on the queries in one request, or 0 for none. OpenRefine copies it
 *     from the manifest, and sends fewer.
 */
public record ServiceEndpoint(ServiceIdentity authority, ServiceAccess access, int batchSize) {
  private static final int USUAL_BATCH = 10;

  /**
   * The default's upper limit, whatever a service allows. A larger batch risks the timeout, and
   * loses more when it fails.
   */
  private static final int LARGEST_CHOSEN = 100;

  public ServiceEndpoint {
    Urls.ofService(authority.service());
  }

  /**
   * The batch size that the user asked for, or a default, within what the manifest allows. Refuses
   * if the manifest requires credentials that were not given.
   */
  int batchSize(WebSession web, RequestOptions requestOptions) {
    ServiceManifest manifest =
        ServiceManifest.of(web, authority.service(), access, requestOptions.bestEffort());
    manifest.requireCredentials(access);
    int allowed = manifest.batchSize();
    int chosen = allowed > 0 ? LARGEST_CHOSEN : USUAL_BATCH;
    return IntStream.of(
            requestOptions.batchSize() > 0 ? requestOptions.batchSize() : chosen,
            allowed,
            batchSize)
        .filter(size -> size > 0)
        .min()
        .orElseThrow();
  }

  /**
   * A copy with the manifest's URL pattern for entity pages, if that is needed to turn ids into
   * URIs. OpenRefine's recipes do not record the pattern.
   */
  ServiceEndpoint withManifest(WebSession web, RequestOptions requestOptions) {
    if (authority.identifierSpace().isEmpty() || authority.givesUris()) {
      return this;
    }
    ServiceManifest manifest =
        ServiceManifest.of(web, authority.service(), access, requestOptions.bestEffort());
    return new ServiceEndpoint(authority.withView(manifest.authority().view()), access, batchSize);
  }

  String scope(String purpose) {
    return purpose + " " + authority.service() + " " + access.scope();
  }

  WebRequest post(String field, ObjectNode json) throws RequestFailure {
    return WebRequest.form(Urls.parse(authority.service()), field, json.toString());
  }

  Optional<String> origin() {
    return Urls.originOf(authority.service());
  }

  /** OpenRefine sends no headers of a recipe's own to these services. */
  boolean suitsOpenRefine() {
    return access.headers().isEmpty() && access.parameters().isEmpty();
  }

  ObjectNode writeTo(ObjectNode json) {
    access.writeTo(authority.writeTo(json));
    return batchSize > 0 ? json.put("batchSize", batchSize) : json;
  }

  /**
   * @param field the JSON field that holds the service's address
   */
  static ServiceEndpoint read(JsonFields json, String field) {
    return new ServiceEndpoint(
        ServiceIdentity.read(json).withService(json.text(field)),
        ServiceAccess.read(json),
        Math.max(0, json.integer("batchSize", 0)));
  }
}
