package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With the order of the cells known, the kernel holds what Run All would give, or says why not. */
class CellOrderTest {
  @TempDir Path directory;
  private LabNotebook lab;
  private String doubling;
  private String adding;

  @BeforeEach
  void loadAndMakeTwoSteps() {
    lab = new LabNotebook(directory);
    lab.type("%%load --as t --guess-types\nn,s\n1,a");
    doubling = lab.type("%transform n = value * 2");
    adding = lab.type("%transform n = value + 10");
  }

  @Test
  void aNewCellsStepGoesWhereTheCellStands() {
    lab.run(lab.insert(1, "%transform n = value + 1"));
    assertThat(lab.kernel.lines()).containsExactly("n,s", "14,a");
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aMovedCellIsFlaggedUntilItRunsInItsNewPlace() {
    lab.type("%transform s = 'b'");
    lab.move(doubling, 3);
    assertThat(warnings()).contains("The cell of step 1 has been moved").doesNotContain("step 2");
    lab.run(doubling);
    assertThat(lab.kernel.lines()).containsExactly("n,s", "22,b");
    assertThat(warnings()).isEmpty();
  }

  @Test
  void loadingAgainDoesNotLetTheUncleanedTableReplaceAnExport() {
    String exporting = lab.type("%export clean.csv");
    lab.type("%transform n = value + 100");
    lab.run(lab.ids.get(0));
    assertThatThrownBy(() -> lab.run(exporting)).hasMessageContaining("value * 2 has not run");
    assertThat(directory.resolve("clean.csv")).hasContent("n,s\n12,a");

    lab.sources.put(adding, "%transform n = value + 20");
    lab.run(doubling);
    lab.run(adding);
    lab.run(exporting);
    assertThat(directory.resolve("clean.csv")).hasContent("n,s\n22,a");
  }

  @Test
  void anEditIsFlaggedButNotAComment() {
    lab.sources.put(adding, "# more\n%transform n = value + 10\n%show");
    assertThat(warnings()).isEmpty();
    lab.sources.put(adding, "%transform n = value + 11");
    assertThat(warnings()).contains("The cell of step 2 has been edited");
  }

  @Test
  void aDeletedCellIsFlaggedByItsStepsPresentNumberUntilRunAll() {
    String renaming = lab.type("%rename s t");
    String moving = lab.type("%move 3 1");
    lab.ids.remove(renaming);
    assertThat(warnings()).contains("The cell of step 1 has been deleted");
    assertThat(lab.kernel.history().get("drift"))
        .hasToString("[{\"step\":1,\"cause\":\"deleted\"}]");

    lab.ids.remove(moving);
    lab.ids.forEach(lab::run);
    assertThat(export(3)).doesNotContain("Warning");
  }

  @Test
  void anExportNeedsTheCellsAboveAndLeavesOutThoseBelow() {
    String above = lab.insert(1, "%transform s = 'b'");
    lab.insert(4, "%transform s = 'not yet due'");
    assertThatThrownBy(() -> export(3))
        .hasMessageContaining("The cell with %transform s = 'b' has not run")
        .hasMessageNotContaining("not yet due");
    lab.run(above);
    export(3);
    assertThat(directory.resolve("out.csv")).hasContent("n,s\n2,b");
  }

  private String export(int index) {
    String id = lab.insert(index, "%export out.csv");
    String shown = lab.run(id).text();
    lab.ids.remove(id);
    return shown;
  }

  private String warnings() {
    lab.tellCells();
    return lab.kernel.history().get("warnings").path(0).asText();
  }
}
