package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.formats.Imports;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.ConflictPolicy;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.OperationCall;
import dev.irefine.workflow.history.Reordering;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnRename;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual's page on adding an operation. */
class ExtendingTest {
  private static final String IMPORTS =
      """
      import com.fasterxml.jackson.databind.node.ObjectNode;
      import dev.irefine.expressions.evaluation.EvaluationContext;
      import dev.irefine.model.json.JsonFields;
      import dev.irefine.engine.state.*;
      import dev.irefine.workflow.footprint.*;
      import dev.irefine.workflow.operation.*;
      import java.util.*;
      """;

  @Test
  void theExampleCompilesAppliesAndCrossesARename(@TempDir Path folder) throws Exception {
    String example =
        StringUtils.substringBetween(
            Files.readString(Path.of("../docs/extending.md")), "```java", "```");
    Path source = Files.writeString(folder.resolve("ColumnCopy.java"), IMPORTS + example);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    try (var loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      var json =
          new JsonFields(
              JsonFields.object().put("columnName", "town").put("newColumnName", "twin"));
      var copy =
          (Operation)
              loader.loadClass("ColumnCopy").getMethod("read", JsonFields.class).invoke(null, json);
      History history =
          History.of(
              Imports.loadText(new Notebook(folder).engine(), "city,n\nOslo,1", LoadOptions.DEFAULT)
                  .grid());
      for (Operation step : List.of(new ColumnRename("city", "town"), copy)) {
        history = history.then(new OperationCall(step, EvaluationContext.alone(""), null, null));
      }
      History swapped = Reordering.swap(history, 1, 2, ConflictPolicy.REFUSE);
      assertThat(swapped.step(1).operation().toJson().get("columnName").asText()).isEqualTo("city");
      assertThat(swapped.grid().names()).containsExactly("town", "twin", "n");
      assertThat(swapped.grid().cells("twin")).isEqualTo(swapped.grid().cells("town"));
    }
  }
}
