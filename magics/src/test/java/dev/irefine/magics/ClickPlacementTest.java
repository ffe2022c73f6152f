package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A click changes no export or copy that was made before it, and reaches the lookups. */
@Tag("slow")
class ClickPlacementTest extends ClickedNotebook {
  @Test
  void loadingTheSecondProjectAgainDoesNotLetItReplaceAnExport() {
    String second = lab.type("%%load --as other\nx\n1");
    lab.type("%use t");
    String export = lab.type("%export out.csv");
    lab.run(second);
    assertThatThrownBy(() -> lab.run(export)).hasMessageContaining("%use t has not run");
    assertThatThrownBy(() -> lab.type("%save saved"))
        .hasMessageContaining("not what the notebook says");
    lab.catchUp();
    lab.run(export);
    assertThat(directory.resolve("out.csv")).content().startsWith("id,city");
  }

  @Test
  void anExportWaitsForAChangedFileToBeLoadedAgain() throws IOException {
    Path source = Files.writeString(directory.resolve("months.csv"), "month\nmay\n");
    lab.type("%load months.csv");
    lab.type("%transform month = value.toUppercase()");
    String export = lab.type("%export out.csv");
    Files.writeString(source, "month\nmay\njune\n");
    assertThatThrownBy(() -> lab.run(export))
        .hasMessageContaining("months.csv\" has changed since it was loaded");
    lab.catchUp();
    lab.run(export);
    assertThat(directory.resolve("out.csv")).hasContent("month\nMAY\nJUNE");

    lab.type("%export months.csv --force");
    lab.type("%export again.csv");
    assertThat(directory.resolve("again.csv")).hasSameTextualContentAs(source);
  }

  @Test
  void anEditorsLockInALoadedFolderIsNoChange() throws IOException {
    Path months = Files.createDirectory(directory.resolve("months"));
    Files.writeString(months.resolve("may.csv"), "month\nmay\n");
    lab.type("%load months");
    Files.writeString(months.resolve("~$may.csv"), "lock");
    Files.writeString(months.resolve(".DS_Store"), "view");
    String export = lab.type("%export out.csv");
    assertThat(directory.resolve("out.csv")).content().contains("may");

    Files.writeString(months.resolve("june.csv"), "month\njune\n");
    assertThatThrownBy(() -> lab.run(export)).hasMessageContaining("has changed since");
  }

  @Test
  void anExportIsRefusedBelowACheckThatFailsAtItsOwnPlace() {
    lab.type("%assert --rows 3");
    lab.type("%remove-rows --row 1");
    lab.type("%export out.csv");
    assertThatThrownBy(() -> lab.type("%assert --rows 3.."))
        .hasMessageContaining("Cannot pass the check");
    assertThatThrownBy(() -> lab.type("%export other.csv"))
        .hasMessageContaining("a check above fails")
        .hasMessageContaining("%assert --rows 3..");
    lab.type("%export other.csv --force");
    assertThat(directory.resolve("other.csv"))
        .hasSameTextualContentAs(directory.resolve("out.csv"));
  }

  @Test
  void checksFromClicksShareACellSoThatOneRunReportsThemAll() {
    String first = lab.type("%assert --rows 3\n# As in June");
    click("assert", List.of(), "options", List.of(List.of("--rows", "2..")));
    assertThat(lab.ids).endsWith(first);
    assertThat(lab.cells()).endsWith("%assert --rows 3\n# As in June\n%assert --rows 2..");

    click("remove-rows", List.of(), "row", 1);
    click("assert", List.of(), "options", List.of(List.of("--rows", "2")));
    assertThat(lab.cells()).endsWith("%assert --rows 2");
  }

  @Test
  void anExportStaysWhatItWasUntilItIsRepeated() {
    click("export", List.of("a.csv"));
    click("remove-rows", List.of(), "row", 1);
    click("export", List.of("b.csv"));
    assertThat(lab.run(lab.ids.get(1)).text()).contains("3 rows", "leaves out 1 step");
    lab.runAll();
    assertThat(directory.resolve("a.csv")).content().contains("Lyon");
    assertThat(directory.resolve("b.csv")).content().doesNotContain("Lyon");
    click("export", List.of("a.csv"));
    assertSteps("%remove-rows --row id c", "%export b.csv", "%export a.csv");
  }

  @Test
  void aLookupSeesACorrectionInItsSource() {
    lab.type("%%load --as orders\nid,amount\na,5");
    lab.type("%lookup t --on id --take city");
    edit(2, "city", "Oslo");
    assertThat(lab.kernel.lines()).containsExactly("id,city,amount", "a,Oslo,5");
    assertThat(lab.runAfresh().lines()).isEqualTo(lab.kernel.lines());
  }

  @Test
  void aCopyStaysWhatItWas() {
    lab.type("%copy --as before");
    facet("city");
    edit(1, "city", "Nice");
    assertSteps(
        "%copy --as before", "%use t", "%facet city", "%edit city Nice --row id c --was Lyon");
  }

  @Test
  void aSummarySeesACorrectionInItsSource() {
    lab.type("%group city --count --as summary");
    edit(1, "city", "oslo");
    assertThat(lab.kernel.lines()).hasSize(2).contains("oslo,3");
  }
}
