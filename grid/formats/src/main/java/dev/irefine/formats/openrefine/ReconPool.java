package dev.irefine.formats.openrefine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.formats.lines.LineReader;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.text.LineRange;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Reads {@code pool.txt} as rows of an id, and of reconciliation data in IRefine's JSON. */
record ReconPool(LineRange pool) implements RowStream {
  static final String ID = "id";
  static final String JSON = "json";

  @Override
  public void read(RowSink sink) throws IOException {
    sink.name(List.of(ID, JSON));
    var lines = new LineReader(pool);
    // Google Refine 2.5 lists the candidates first, and then refers to them by id.
    var candidates = new HashMap<String, JsonNode>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      String key = StringUtils.substringBefore(line, "=");
      long count =
          key.endsWith("Count") ? ProjectHeader.count(StringUtils.substringAfter(line, "=")) : 0;
      for (long i = 0; i < count; i++) {
        JsonNode entry = ProjectHeader.json(ProjectHeader.next(lines));
        String id = entry.path("id").asText();
        if (key.equals("reconCandidateCount")) {
          candidates.put(id, entry);
        } else {
          sink.add(List.of(id, OpenRefineJson.readRecon(entry, candidates).toJson().toString()));
        }
      }
    }
  }
}
