package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A notebook with one small table, and the clicks that tests make on it. */
abstract class ClickedNotebook {
  private static final String LOAD =
      "%%load --as t --guess-types\nid,city,n\nc,Lyon,1\na,oslo,2\nb,oslo,3";

  @TempDir Path directory;
  LabNotebook lab;

  @BeforeEach
  void load() {
    lab = new LabNotebook(directory);
    lab.type(LOAD);
  }

  /** Checks the cells after the load, and that the kernel holds what they give. */
  void assertSteps(String... cells) {
    assertThat(lab.cells().subList(1, lab.ids.size())).containsExactly(cells);
    assertThat(lab.outOfDate()).isEmpty();
    assertThat(lab.runAfresh().lines()).isEqualTo(lab.kernel.lines());
  }

  void click(String magic, List<String> operands, Object... more) {
    lab.click(
        Stream.concat(
                Stream.of("on", "magic", "magic", magic, "operands", operands), Stream.of(more))
            .toArray());
  }

  void facet(String column) {
    lab.click("on", "facets", "do", "open", "magic", "facet", "operands", List.of(column));
  }

  void edit(int row, String column, String text) {
    lab.click("on", "cell", "row", row, "column", column, "text", text, "type", "text");
  }
}
