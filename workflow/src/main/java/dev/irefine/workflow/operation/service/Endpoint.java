package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.recon.Authority;
import dev.irefine.workflow.web.Access;
import dev.irefine.workflow.web.Manners;
import dev.irefine.workflow.web.Web;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A reconciliation service, and how to reach it.
 *
 * @param batchSize a ceiling on the questions in one request, or 0 for none. OpenRefine copies it
 *     from the manifest, and sends fewer.
 */
public record Endpoint(Authority authority, Access access, int batchSize) {
  private static final int USUAL_BATCH = 10;

  /** However many a service allows: a larger batch is slower than the timeout, and more to lose. */
  private static final int LARGEST_CHOSEN = 100;

  public Endpoint {
    Urls.ofService(authority.service());
  }

  /**
   * The size that is asked for, within what the manifest allows. Without the credentials that it
   * names, it allows nothing.
   */
  int batchSize(Web web, Manners manners) {
    Manifest manifest = Manifest.of(web, authority.service(), access, manners.inPassing());
    manifest.requireCredentials(access);
    int allowed = manifest.batchSize();
    int chosen = allowed > 0 ? LARGEST_CHOSEN : USUAL_BATCH;
    return IntStream.of(manners.batchSize() > 0 ? manners.batchSize() : chosen, allowed, batchSize)
        .filter(size -> size > 0)
        .min()
        .orElseThrow();
  }

  /**
   * With the manifest's pattern for pages, if ids give no URIs without. OpenRefine records none.
   */
  Endpoint described(Web web, Manners manners) {
    if (authority.identifierSpace().isEmpty() || authority.givesUris()) {
      return this;
    }
    Manifest manifest = Manifest.of(web, authority.service(), access, manners.inPassing());
    return new Endpoint(authority.withView(manifest.authority().view()), access, batchSize);
  }

  String scope(String purpose) {
    return purpose + " " + authority.service() + " " + access.scope();
  }

  Request post(String field, ObjectNode json) throws Failure {
    return Request.form(Urls.parse(authority.service()), field, json.toString());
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
  static Endpoint read(Fields json, String field) {
    return new Endpoint(
        Authority.read(json).withService(json.text(field)),
        Access.read(json),
        Math.max(0, json.integer("batchSize", 0)));
  }
}
