package dev.irefine.grid.platform.sequence;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.json.Json;
import dev.irefine.grid.platform.Packings;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.SequenceFile.Metadata;
import org.apache.hadoop.io.Text;

/**
 * Where a table's columns are in the records. An export leaves it in the file's metadata, so that a
 * load gives the same table.
 *
 * @param columns in order, with the key among them
 * @param value the column that a value is, or empty if it holds all but the key, by name
 */
record Layout(List<String> columns, String key, String value, Packings packings)
    implements Serializable {

  private static final String ENTRY = "irefine.layout";

  static Optional<Layout> of(Metadata metadata) {
    return Optional.ofNullable(metadata.get(new Text(ENTRY)))
        .map(entry -> new Fields(Json.parse(entry.toString())))
        .map(
            json ->
                new Layout(
                    json.texts("columns"),
                    json.text("key"),
                    json.text("value"),
                    Packings.parse(json.texts("binary"))));
  }

  Metadata toMetadata() {
    ObjectNode json = Fields.object().put("key", key).put("value", value);
    json.set("columns", Fields.array(columns));
    json.set("binary", Fields.array(packings.words()));
    var metadata = new Metadata();
    metadata.set(new Text(ENTRY), new Text(json.toString()));
    return metadata;
  }

  boolean hasWholeRows() {
    return value.isEmpty();
  }
}
