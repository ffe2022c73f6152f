package dev.irefine.workflow.operation.projects;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.ServiceIdentity;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/**
 * A project that stands in for a reconciliation service. Each of its rows names an entity. Rows
 * with the same id are other names for one entity.
 */
public record AuthorityFile(String project, String idColumn) {
  private static final String SCHEME = "project:";

  static AuthorityFile read(JsonFields json) {
    return new AuthorityFile(json.text("projectName"), json.text("idColumnName"));
  }

  /** The authority file that reconciled a cell, if a web service did not. */
  public static Optional<AuthorityFile> of(ServiceIdentity identity) {
    String[] parts = Strings.CS.removeStart(identity.service(), SCHEME).split("#", -1);
    return identity.service().startsWith(SCHEME) && parts.length == 2
        ? Optional.of(
            new AuthorityFile(
                URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8)))
        : Optional.empty();
  }

  /** What its cells keep in place of a service's address, such as {@code project:towns#id}. */
  public ServiceIdentity identity() {
    return ServiceIdentity.UNKNOWN.withService(
        SCHEME + URLEncoder.encode(project, UTF_8) + "#" + URLEncoder.encode(idColumn, UTF_8));
  }

  ObjectNode writeTo(ObjectNode json) {
    return json.put("projectName", project).put("idColumnName", idColumn);
  }
}
