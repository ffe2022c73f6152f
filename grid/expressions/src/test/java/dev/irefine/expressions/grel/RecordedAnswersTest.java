package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds every expression in the recorded cases to the answer that OpenRefine 3.9.5 gave. */
class RecordedAnswersTest {
  private static final Path CASES = Path.of("src/test/resources/conformance");

  @TestFactory
  List<DynamicTest> givesOpenRefinesAnswers() throws IOException {
    var json = new ObjectMapper();
    var tests = new ArrayList<DynamicTest>();
    try (var files = Files.newDirectoryStream(CASES, "grel-*.jsonl")) {
      for (Path file : files) {
        for (String line : Files.readAllLines(file)) {
          JsonNode recorded = json.readTree(line);
          String name = file.getFileName() + "/" + recorded.get("name").asText();
          tests.add(dynamicTest(name, () -> check(recorded)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void check(JsonNode recorded) throws IOException {
    List<String> sources = recorded.get("expressions").valueStream().map(JsonNode::asText).toList();
    JsonNode expect = recorded.get("expect");
    if (expect.has("refused")) {
      assertThatThrownBy(() -> sources.forEach(Expression::parse), "%s", sources)
          .isInstanceOf(Refusal.class);
      return;
    }
    FakeGrid grid = load(recorded.get("csv").asText());
    grid.lenient = true;
    recorded.path("operations").forEach(operation -> apply(operation, grid));
    var softly = new SoftAssertions();
    for (int e = 0; e < sources.size(); e++) {
      String column = recorded.path("column").asText("v");
      List<Object> results = grid.evaluate(Expression.parse(sources.get(e)), column);
      grid.columns.add(e, "e" + (e + 1));
      for (int row = 0; row < results.size(); row++) {
        Object input = grid.rows.get(row).get(grid.columns.indexOf(column) - 1);
        Object cell = EvaluationResults.toCell(results.get(row));
        grid.rows.get(row).add(e, cell);
        softly
            .assertThat(comparable(cell))
            .as("%s on <%s> gave <%s>", sources.get(e), input, cell)
            .isEqualTo(comparable(CellJson.read(expect.get("rows").get(row).get(e))));
      }
    }
    softly.assertAll();
  }

  private static FakeGrid load(String csv) throws IOException {
    List<CSVRecord> lines = CSVParser.parse(csv, CSVFormat.DEFAULT).getRecords();
    var grid = new FakeGrid(lines.get(0).toList());
    for (CSVRecord line : lines.subList(1, lines.size())) {
      grid.add(line.stream().map(field -> field.isEmpty() ? null : field).toArray());
    }
    return grid;
  }

  /** The few operations that the cases use to set up typed cells, stars and flags. */
  private static void apply(JsonNode operation, FakeGrid grid) {
    String op = operation.get("op").asText();
    if (op.equals("core/text-transform")) {
      String column = operation.get("columnName").asText();
      List<Object> results =
          grid.evaluate(Expression.parse(operation.get("expression").asText()), column);
      for (int row = 0; row < results.size(); row++) {
        grid.rows
            .get(row)
            .set(grid.columns.indexOf(column), EvaluationResults.toCell(results.get(row)));
      }
      return;
    }
    assertThat(op).isIn("core/row-star", "core/row-flag");
    JsonNode facet = operation.at("/engineConfig/facets/0");
    var search = Expression.parse("value.contains(/" + facet.get("query").asText() + "/i)");
    List<Object> found = grid.evaluate(search, facet.get("columnName").asText());
    for (int row = 0; row < found.size(); row++) {
      (op.endsWith("star") ? grid.starred : grid.flagged)
          .set(row, Boolean.TRUE.equals(found.get(row)));
    }
  }

  /** Errors need not be worded alike, and dates are recorded as instants. */
  private static Object comparable(Object cell) {
    if (cell instanceof OffsetDateTime date) {
      return date.toInstant();
    }
    return cell instanceof CellError ? CellError.class : cell;
  }
}
