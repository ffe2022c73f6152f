package dev.irefine.grid.recon;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.json.Fields;
import java.io.Serializable;
import java.util.Optional;

/**
 * Whose identifiers a cell's candidates have. What is not known is empty.
 *
 * @param service the address of the reconciliation service
 * @param identifierSpace what goes before an id to make it a URI
 * @param view the address of an entity's page, with <code>{{id}}</code> for its id
 */
public record Authority(String service, String identifierSpace, String schemaSpace, String view)
    implements Serializable {
  public static final Authority UNKNOWN = new Authority("", "", "", "");

  public static Authority read(Fields json) {
    return new Authority(
        json.text("service", ""),
        json.text("identifierSpace", ""),
        json.text("schemaSpace", ""),
        json.text("viewUrl", ""));
  }

  public Authority withService(String address) {
    return new Authority(address, identifierSpace, schemaSpace, view);
  }

  /** Whether its ids may name other entities at another service, as far as is known. */
  public boolean isForeignTo(Authority other) {
    boolean unknown = service.isEmpty() && identifierSpace.isEmpty();
    boolean shared = !identifierSpace.isEmpty() && identifierSpace.equals(other.identifierSpace);
    return !unknown && !shared && !service.equals(other.service);
  }

  /** Adds the fields that are known. */
  public ObjectNode writeTo(ObjectNode json) {
    put(json, "service", service);
    put(json, "identifierSpace", identifierSpace);
    put(json, "schemaSpace", schemaSpace);
    put(json, "viewUrl", view);
    return json;
  }

  /** The web page of an entity. A service's text could name a script, so nothing else is a page. */
  public Optional<String> pageOf(String id) {
    // The API has an id escaped, but some services' ids are whole addresses, and start their pages.
    String part = view.startsWith("{{id}}") ? id : Urls.escape(id);
    String page = view.isEmpty() ? identifierSpace + id : view.replace("{{id}}", part);
    return Optional.of(page).filter(address -> address.matches("(?i)https?://\\S+"));
  }

  private static void put(ObjectNode json, String field, String value) {
    if (!value.isEmpty()) {
      json.put(field, value);
    }
  }
}
