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
 * @param batchSize a ceiling on the questions in one request, or 0 for none. OpenRefine copies it
 *     from the manifest, and sends fewer.
 */
public record ServiceEndpoint(ServiceIdentity authority, ServiceAccess access, int batchSize) {
  private static final int USUAL_BATCH = 10;

  /** However many a service allows: a larger batch is slower than the timeout, and more to lose. */
  private static final int LARGEST_CHOSEN = 100;

  public ServiceEndpoint {
    Urls.ofService(authority.service());
  }

  /**
   * The size that is asked for, within what the manifest allows. Without the credentials that it
   * names, it allows nothing.
   */
  int batchSize(WebSession web, RequestOptions requestOptions) {
    ServiceManifest manifest =
        ServiceManifest.of(web, authority.service(), access, requestOptions.inPassing());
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
   * With the manifest's pattern for pages, if ids give no URIs without. OpenRefine records none.
   */
  ServiceEndpoint described(WebSession web, RequestOptions requestOptions) {
    if (authority.identifierSpace().isEmpty() || authority.givesUris()) {
      return this;
    }
    ServiceManifest manifest =
        ServiceManifest.of(web, authority.service(), access, requestOptions.inPassing());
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
   * @param field the one that holds the address
   */
  static ServiceEndpoint read(JsonFields json, String field) {
    return new ServiceEndpoint(
        ServiceIdentity.read(json).withService(json.text(field)),
        ServiceAccess.read(json),
        Math.max(0, json.integer("batchSize", 0)));
  }
}
