package dev.irefine.workflow.operation.service;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.connectors.http.RequestFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds each entity's row in the reply to a data extension. Wikibase's service, asked about {@code
 * http://www.wikidata.org/entity/Q42}, returns the row under {@code Q42}.
 */
final class EntityRows {
  private EntityRows() {}

  /**
   * A row for each id, or a missing node if the service left it out. Fails if a row cannot be
   * assigned to one id, so that the batch is split and sent again.
   */
  static List<JsonNode> find(List<String> ids, JsonNode rows) throws RequestFailure {
    if (ids.size() == 1 && rows.size() == 1) {
      return rows.valueStream().toList();
    }
    Set<String> claimed = ids.stream().map(id -> keyOf(id, rows)).collect(toSet());
    boolean unclaimed = !rows.propertyStream().map(Map.Entry::getKey).allMatch(claimed::contains);
    var found = new ArrayList<JsonNode>();
    for (String id : ids) {
      String key = keyOf(id, rows);
      // Two addresses that end alike need not be one entity.
      boolean shared = claimed.size() < ids.size() && !key.equals(id);
      if (ids.size() > 1 && (shared || (unclaimed && !rows.has(key)))) {
        throw RequestFailure.ofContent("the reply uses other ids than those asked about");
      }
      found.add(rows.path(key));
    }
    return found;
  }

  /** Without white space, angle brackets, and the address around an id. */
  static String normalise(String id) {
    return id.strip().replaceFirst("^<(.*)>$", "$1").replaceFirst("^https?://.*/(?=.)", "");
  }

  private static String keyOf(String id, JsonNode rows) {
    return rows.has(id) ? id : normalise(id);
  }
}
