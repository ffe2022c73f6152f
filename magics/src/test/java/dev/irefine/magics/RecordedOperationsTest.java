package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.json.Json;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.Operations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON of the conformance cases, which lie in this module. It starts no Spark. */
class RecordedOperationsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ops-records",
        "ops-reshape",
        "ops-doubts",
        "workflows",
        "ops-recon",
        "ops-recon-doubts"
      })
  void recordedOperationsReadBackEqual(String file) throws IOException {
    List<Operation> operations =
        Files.readAllLines(Path.of("src/test/resources/conformance", file + ".jsonl")).stream()
            .map(line -> Json.parse(line.replace("{SERVICE}", "http://127.0.0.1")))
            .filter(example -> !example.get("expect").has("refused"))
            .flatMap(example -> example.path("operations").valueStream())
            .map(Operations::read)
            .toList();
    assertThat(operations)
        .isNotEmpty()
        .allMatch(Operation::replaysInOpenRefine)
        .allSatisfy(RecordedOperationsTest::assertReadsBack);
  }

  private static void assertReadsBack(Operation operation) {
    assertThat(Operations.read(Json.parse(Operations.write(operation).toString())))
        .isEqualTo(operation);
  }
}
