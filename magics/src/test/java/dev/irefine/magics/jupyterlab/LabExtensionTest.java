package dev.irefine.magics.jupyterlab;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LabExtensionTest {
  @Test
  void theHighlighterKnowsEveryMagicWhoseBodyIsNotGrel() {
    String names =
        Magics.all().stream()
            .filter(magic -> magic.signature().body().isText())
            .map(Magic::name)
            .sorted()
            .collect(joining("|"));

    assertThat(Path.of("src/main/js/grel.js")).content().contains("/^%%(" + names + ")$/");
  }
}
