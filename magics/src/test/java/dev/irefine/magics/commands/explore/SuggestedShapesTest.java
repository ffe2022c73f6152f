package dev.irefine.magics.commands.explore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The suggestions about patterns, ranges and whole rows. */
@Tag("slow")
class SuggestedShapesTest extends SuggestionFixture {
  @Test
  void aStateStuckToACityMovesToItsOwnColumn() {
    load(
        "city,state",
        "6×Bend,OR",
        "6×San Diego,CA",
        "2×Bend OR,",
        "\"San Diego, CA\",",
        "Washington DC,");

    fix("pattern", 4, true);

    assertThat(Set.copyOf(notebook.lines()))
        .containsOnly("city,state", "Bend,OR", "San Diego,CA", "Washington,DC");
  }

  @Test
  void aBrokenShapeGetsAFixIfOneIsEvidentAndElseAFacet() {
    load(
        "phone",
        30,
        row -> row == 0 ? "555.123.4567" : row == 1 ? "ask Jo" : "(555) 123-45" + (10 + row));

    List<JsonNode> found = suggestions("pattern");
    found.forEach(one -> notebook.run(one.get("cell").asText()));

    assertThat(found).map(one -> one.at("/examples/0/new").asText()).contains("(555) 123-4567");
    assertThat(notebook.lines()).containsExactly("phone", "ask Jo");
  }

  @Test
  void lostLeadingZerosComeBack() {
    load("zip", 20, row -> row == 0 ? "2134" : row == 1 ? "02139" : "" + (10_001 + row));

    assertThat(fix("pattern", 1, false)).contains("2134 → 02134");
  }

  @Test
  void anOutlierGetsAFacet() {
    load("age", 20, row -> row == 3 ? "430" : "" + (30 + row % 15));

    fix("outlier", 1, false);

    assertThat(notebook.lines()).containsExactly("age", "430");
  }

  @Test
  void repeatedRowsAndKeysAreToldApart() {
    load("id,name", 50, row -> "k" + Math.max(row, 1) + ",Ann");
    fix("duplicate", 1, false);
    assertThat(notebook.lines()).hasSize(50);

    notebook.run("%add-rows --values k7 Bo");
    fix("duplicate", 2, false);
    assertThat(notebook.lines()).containsExactly("id,name", "k7,Ann", "k7,Bo");
  }

  @Test
  void headerUnitAndTotalRowsAreRemoved() {
    load(
        "crop,mass,area",
        ",kg,ha",
        "rye,1,2",
        "oats,3,4",
        "crop,mass,area",
        "corn,5,6",
        "rice,1,1",
        "Total,10,13");

    List<JsonNode> found = suggestions("row");
    found.forEach(one -> notebook.run(one.get("cell").asText()));

    assertThat(found).map(one -> one.get("sure").asBoolean()).containsExactly(true, false, false);
    assertThat(notebook.lines())
        .containsExactly("crop,mass,area", "rye,1,2", "oats,3,4", "corn,5,6", "rice,1,1");
  }
}
