package dev.irefine.workflow.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.model.json.Json;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.TextSplitter;
import dev.irefine.workflow.operation.cells.CellSplit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperationJsonTest {
  /** Operations that no recorded case can hold, since OpenRefine 3.9.5 cannot read them. */
  private static final String UNKNOWN_TO_OPENREFINE =
      """
      [{"op": "core/column-move-first", "columnName": "a"},
       {"op": "core/column-move-last", "columnName": "a"},
       {"op": "core/column-move-left", "columnName": "a"},
       {"op": "core/column-move-right", "columnName": "a"},
       {"op": "core/column-multi-removal", "columnNames": ["a", "b"]},
       {"op": "core/row-keep-matched", "engineConfig": {"facets": [], "mode": "record-based"}},
       {"op": "core/denormalize"},
       {"op": "core/row-addition", "index": 2, "addedRows": [{"starred": true, "cells":
         [null, {"v": 1.5}, {"v": "x"}, {"e": "bad"}, {"v": "2020-01-31T00:00:00Z", "t": "date"}]}]},
       {"op": "irefine/project-append", "projectName": "p"},
       {"op": "irefine/project-join", "projectName": "p", "how": "full", "maxRows": 9,
        "columnNames": ["a", "b"], "keyColumnNames": ["k", "l"], "takeColumnNames": ["x"]},
       {"op": "irefine/row-grouping", "keyColumnNames": ["a"], "acrossColumnName": "b", "aggregates":
        [{"function": "count"}, {"function": "join", "columnName": "c", "separator": "|"}]},
       {"op": "irefine/project-lookup", "projectName": "p", "columnName": "a", "keyColumnName": "k",
        "takeColumnNames": ["x"], "newColumnNames": ["y"], "columnInsertIndex": 1}]
      """;

  @Test
  void otherOperationsReadBackEqualAndSayThatOpenRefineCannotReplayThem() {
    assertThat(Recipe.parse(UNKNOWN_TO_OPENREFINE).operations())
        .hasSize(12)
        .noneMatch(Operation::replaysInOpenRefine)
        .allSatisfy(OperationJsonTest::assertReadsBack);
  }

  @Test
  void rowAdditionReadsEitherIndexAndWritesBoth() {
    for (String field : List.of("index", "insertionIndex")) {
      JsonNode written =
          read("{'op': 'core/row-addition', 'addedRows': [{}], '" + field + "': 3}").toJson();
      assertThat(List.of(written.get("index").asInt(), written.get("insertionIndex").asInt()))
          .containsExactly(3, 3);
    }
  }

  @Test
  void oldSplitModesAreUnderstood() {
    String split =
        "{'op': 'core/multivalued-cell-split', 'columnName': 'v', 'keyColumnName': 'k', 'separator': '.', 'mode': ";
    assertThat(read(split + "'plain'}"))
        .isEqualTo(new CellSplit("v", "k", new TextSplitter.Separator(".")));
    assertThat(read(split + "'regex'}"))
        .isEqualTo(new CellSplit("v", "k", new TextSplitter.Matching(".")));
    assertThatThrownBy(() -> read(split + "'lengths', 'fieldLengths': [2, -1]}"))
        .hasMessageContaining("none below 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          core/mass-edit                 | 'edits': [{'from': [['a']], 'to': 'b'}]      | a list of labels
          core/column-reorder            | 'columnNames': ['a', null]                   | a list of strings
          core/row-duplicate-removal     | 'criteria': [{'column': 'a'}]                | a list of strings
          core/recon-judge-similar-cells | 'similarValue': 'a', 'judgement': 'matched'  | a misspelling
          """)
  void aFieldThatWouldReadAsSomethingElseIsRefused(String op, String fields, String remedy) {
    String json = "{'op': '" + op + "', 'columnName': 'a', 'expression': 'value', " + fields + "}";

    assertThatThrownBy(() -> read(json)).hasMessageContaining(remedy);
  }

  private static Operation read(String json) {
    return Operations.read(Json.parse(json.replace('\'', '"')));
  }

  private static void assertReadsBack(Operation operation) {
    assertThat(Operations.read(Json.parse(Operations.write(operation).toString())))
        .isEqualTo(operation);
  }
}
