package dev.irefine.magics.uses;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DynamicTest;

/** Puts uses to the test, each in a new notebook and folder, and with a service of its own. */
public final class Trials {
  /** The first two rows are one record. */
  private static final String TABLE =
      """
      %%load --as t --separator , --header-row 1
      id,city,tags,n
      1,Paris,a;b,10
      ,paris,a;b,9
      3,Rome,,x
      4,Rome,c,
      """;

  private final Path root;
  private final Map<String, String> environment;
  private final Map<List<String>, String> outcomes = new HashMap<>();

  public Trials(Path root, Map<String, String> environment) {
    this.root = root;
    this.environment = environment;
  }

  public Stream<DynamicTest> of(List<Use> uses) {
    return uses.stream().map(use -> DynamicTest.dynamicTest(use.subject(), () -> check(use)));
  }

  private void check(Use use) throws IOException {
    String without = outcome(use.without(), Witness.Temper.PROMPT);
    String with = outcome(use.with(), Witness.Temper.PATIENT);
    assertThat(with).as("%s", use.with()).doesNotStartWith("Cannot ").contains(use.effect());
    assertThat(without).as("%s", use.without()).doesNotContain(use.effect());
  }

  /** The displays, history, files and requests that come of some cells, or else their refusal. */
  private String outcome(List<String> cells, Witness.Temper temper) throws IOException {
    if (!outcomes.containsKey(cells)) {
      Path folder = Files.createTempDirectory(root, "use");
      try (var service = new Witness(temper)) {
        String outcome = displays(cells, folder, service) + files(folder) + service.testimony();
        outcomes.put(cells, StringUtils.normalizeSpace(outcome));
      }
    }
    return outcomes.get(cells);
  }

  private String displays(List<String> cells, Path folder, Witness service) {
    var variables = new HashMap<>(environment);
    variables.put("IREFINE_PARAM_site", service.url());
    variables.put("IREFINE_PARAM_trial", Integer.toString(outcomes.size()));
    var notebook = new Notebook(folder, Notebook.settings(), variables);
    if (cells.isEmpty() || !cells.get(0).startsWith("%%load")) {
      notebook.run(TABLE);
    }
    var shown = new StringBuilder();
    try {
      for (String cell : cells) {
        shown.append(notebook.run(cell, idOf(cell)).text()).append('\n');
      }
      shown.append(notebook.run("%history").text());
      notebook.run("%cancel");
      return shown.toString();
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }

  private static String idOf(String cell) {
    if (cell.endsWith("# batch")) {
      return null;
    }
    return cell.endsWith("# again") ? "again" : UUID.randomUUID().toString();
  }

  private static String files(Path folder) throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        text.append("\n" + file.getFileName() + ": " + Files.readString(file, ISO_8859_1));
      }
    }
    return text.toString();
  }
}
