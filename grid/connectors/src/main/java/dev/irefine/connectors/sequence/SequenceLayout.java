package dev.irefine.connectors.sequence;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.common.ByteEncodings;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.SequenceFile.Metadata;
import org.apache.hadoop.io.Text;

/**
 * How a table's columns map to keys and values. An export saves this in the file's metadata, so
 * that a load gives the same table.
 *
 * @param columns all the columns in order, including the key
 * @param value the column that is the value, or empty if the value holds all the other columns by
 *     name
 */
record SequenceLayout(List<String> columns, String key, String value, ByteEncodings encodings)
    implements Serializable {

  private static final String ENTRY = "irefine.layout";

  static Optional<SequenceLayout> of(Metadata metadata) {
    return Optional.ofNullable(metadata.get(new Text(ENTRY)))
        .map(entry -> new JsonFields(Json.parse(entry.toString())))
        .map(
            json ->
                new SequenceLayout(
                    json.texts("columns"),
                    json.text("key"),
                    json.text("value"),
                    ByteEncodings.parse(json.texts("binary"))));
  }

  Metadata toMetadata() {
    ObjectNode json = JsonFields.object().put("key", key).put("value", value);
    json.set("columns", JsonFields.array(columns));
    json.set("binary", JsonFields.array(encodings.words()));
    var metadata = new Metadata();
    metadata.set(new Text(ENTRY), new Text(json.toString()));
    return metadata;
  }

  boolean hasWholeRows() {
    return value.isEmpty();
  }
}
