package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectMagicsTest {
  private Notebook notebook;

  @BeforeEach
  void openTwoProjects(@TempDir Path directory) {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.run(
        "%%load --as lands\ncode,land\nfr,Gaul\npt,Portugal\n,Nowhere\nfr,France\nfr,Frankreich\n7,Seven");
    notebook.run("%%load --as orders\nid,code\n1,pt\n2,fr\n3,xx\n4,\n5,pt\n6,7");
  }

  @Test
  void projectsAreListedUsedAndClosed() {
    JsonNode listed = notebook.run("%projects").json("projects");
    assertThat(listed.findValuesAsText("name")).containsExactly("lands", "orders");
    assertThat(listed.get("current").asText()).isEqualTo("orders");
    notebook.run("%use lands");
    assertThat(notebook.lines()).startsWith("code,land");
    assertThat(notebook.run("%close lands").text()).contains("Closed lands. Using orders");
    assertThat(notebook.run("%close orders\n%projects").text()).contains("0 projects");
    assertThat(notebook.refusal("%show")).contains("no table is loaded");
  }

  @Test
  void lookupTakesTheFirstLiveMatchByLabelAndReportsTheRest() {
    notebook.run("%use lands\n%remove-rows --where 'cells.land.value == \"Gaul\"'\n%use orders");
    notebook.run("%rename code c\n%transform c = value.toNumber()");
    assertThat(notebook.run("%lookup lands --on c code --take land code --as name key").text())
        .contains(
            "matching 4 of 6 rows",
            "In 1 row the key matches no row of lands, such as \"xx\"",
            "In 1 row the key matches several rows of lands, such as \"fr\"");
    assertThat(notebook.lines())
        .containsExactly(
            "id,c,name,key",
            "1,pt,Portugal,pt",
            "2,fr,France,fr",
            "3,xx,,",
            "4,,,",
            "5,pt,Portugal,pt",
            "6,7,Seven,7");
  }

  @Test
  void aStepKeepsTheGridThatItFirstRead() {
    notebook.run("%transform id = value + '0'\n%add-column first --from id = 1");
    notebook.run("%lookup lands --on code --take land");
    notebook.run("%use lands\n%transform land = 'changed'\n%close lands\n%undo 2\n%undo 1");
    assertThat(notebook.lines()).startsWith("id,code,land", "1,pt,Portugal", "2,fr,Gaul");
  }

  @Test
  void appendMatchesColumnsByNameAndKeepsMarks() {
    notebook.run(
        "%use lands\n%keep-rows --where 'cells.land.value.length() > 7'\n%star\n%use orders");
    notebook.run("%keep-rows --where 'rowIndex == 2'");
    assertThat(notebook.run("%append lands").text())
        .contains("appended 2 rows of lands, making 3", "Only lands has land", "lands lacks id");
    notebook.run("%add-column starred --from land = row.starred");
    assertThat(notebook.lines())
        .containsExactly(
            "id,code,land,starred", "3,xx,,false", ",pt,Portugal,true", ",fr,Frankreich,true");
  }

  @Test
  void aProjectCanBeAppendedToItself() {
    List<String> before = notebook.lines();
    assertThat(notebook.run("%append orders").text()).contains("making 12");
    notebook.run("%dedupe");
    assertThat(notebook.lines()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %use land                                      | Did you mean "lands"?
          %append nothing                                | %projects lists
          %lookup lands --take land                      | needs --on
          %lookup lands --on code                        | needs --take
          %lookup lands --on id --take land              | lands has no column "id"
          %lookup lands --on code --take code            | other names with --as
          %lookup lands --on code --take land --as a b   | one name for each
          """)
  void misuseIsExplained(String cell, String explanation) {
    assertThat(notebook.refusal(cell)).contains(explanation);
  }
}
