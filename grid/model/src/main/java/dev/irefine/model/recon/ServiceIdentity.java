package dev.irefine.model.recon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The reconciliation service that a cell's candidates came from. An unknown field is empty.
 *
 * @param service the address of the reconciliation service
 * @param identifierSpace a URI that names the kind of id, and is often also the prefix that makes
 *     an id a URI
 * @param view the address of an entity's page, with <code>{{id}}</code> for its id
 */
public record ServiceIdentity(
    String service, String identifierSpace, String schemaSpace, String view)
    implements Serializable {
  public static final ServiceIdentity UNKNOWN = new ServiceIdentity("", "", "", "");

  private static final String ID = "{{id}}";

  /**
   * Vocabularies of classes and properties, which are never the prefix of an entity's URI. ORCID's
   * service, for one, gives FOAF as its identifier space.
   */
  private static final Pattern VOCABULARY =
      Pattern.compile(
          "https?://(xmlns\\.com|schema\\.org|www\\.w3\\.org|purl\\.org/dc|rdf\\.freebase\\.com)/.*");

  public static ServiceIdentity read(JsonFields json) {
    return new ServiceIdentity(
        json.text("service", ""),
        json.text("identifierSpace", ""),
        json.text("schemaSpace", ""),
        json.text("viewUrl", ""));
  }

  public ServiceIdentity withService(String address) {
    return new ServiceIdentity(address, identifierSpace, schemaSpace, view);
  }

  /**
   * Whether the same id may mean different entities here and at the other service. False if this
   * service is unknown.
   */
  public boolean isForeignTo(ServiceIdentity other) {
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

  public ServiceIdentity withView(String pattern) {
    return new ServiceIdentity(service, identifierSpace, schemaSpace, pattern);
  }

  /** Whether enough is known to make a URI of an id. */
  public boolean givesUris() {
    return hasPrefix() || view.contains(ID);
  }

  /** The URI of an entity, which is that of its page unless the identifier space is a prefix. */
  public Optional<String> uriOf(String id) {
    if (id.matches("(?s)[a-zA-Z][\\w+.-]*://.*|urn:.*")) {
      return Optional.of(id);
    } else if (hasPrefix()) {
      return Optional.of(id.startsWith(identifierSpace) ? id : identifierSpace + id);
    }
    return view.contains(ID) ? pageOf(id) : Optional.empty();
  }

  /**
   * The web page of an entity. Only http and https addresses count, since a service could send a
   * javascript: one.
   */
  public Optional<String> pageOf(String id) {
    return (view.isEmpty() ? uriOf(id) : Optional.of(view.replace(ID, escape(id))))
        .filter(address -> address.matches("(?i)https?://\\S+"));
  }

  /**
   * Whether the identifier space can be used as a URI prefix. The reconciliation API does not
   * promise that: Getty's is a section of its manual, and VIAF's is a name in Freebase.
   */
  private boolean hasPrefix() {
    return identifierSpace.matches(".+[/#:=_-]") && !VOCABULARY.matcher(identifierSpace).matches();
  }

  /** Some services' ids are whole addresses, and some are paths, such as Getty's aat/300198841. */
  private String escape(String id) {
    if (view.startsWith(ID)) {
      return id;
    }
    String escaped = URLEncoder.encode(id, UTF_8).replace("+", "%20");
    boolean inQuery = view.lastIndexOf('?', view.indexOf(ID)) >= 0;
    return inQuery ? escaped : escaped.replace("%2F", "/").replace("%3A", ":");
  }

  private static void put(ObjectNode json, String field, String value) {
    if (!value.isEmpty()) {
      json.put(field, value);
    }
  }
}
