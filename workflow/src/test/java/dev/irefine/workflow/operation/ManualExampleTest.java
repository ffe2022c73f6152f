package dev.irefine.workflow.operation;

import static org.apache.commons.lang3.StringUtils.substringAfter;
import static org.apache.commons.lang3.StringUtils.substringBefore;
import static org.apache.commons.lang3.StringUtils.substringBetween;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualExampleTest {
  private static final Path PAGE = Path.of("../docs/extending.md");
  private static final Path NEIGHBOUR =
      Path.of("src/main/java/dev/irefine/workflow/operation/columns/ColumnRename.java");

  @Test
  void theManualsOperationCompilesWithTheImportsOfItsNeighbour(@TempDir Path folder)
      throws IOException {
    String section = substringBetween(Files.readString(PAGE), "## An operation", "\n```\n");
    String source =
        substringBefore(Files.readString(NEIGHBOUR), "/**") + substringAfter(section, "```java");
    Path file = Files.writeString(folder.resolve("ColumnCopy.java"), source);
    var complaints = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, complaints, "-proc:none", file.toString());

    assertThat(status).as("%s", complaints).isZero();
    assertThat(folder.resolve("ColumnCopy.class")).exists();
  }
}
