package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rows are named by what they hold, and typed numbers keep meaning their step or row. */
class RowNamesTest extends ClickedNotebook {
  @Test
  void quickClicksOnRowsShareACellAndSurviveASortAbove() {
    long shown = lab.revision();
    click("remove-rows", List.of(), "row", 1, "revision", shown);
    facet("city");
    lab.click(
        "on",
        "cell",
        "row",
        2,
        "column",
        "city",
        "text",
        "Oslo",
        "type",
        "text",
        "revision",
        shown);
    lab.click(
        "on",
        "magic",
        "magic",
        "judge",
        "operands",
        List.of("city"),
        "options",
        List.of(List.of("--match", "Q1", "One")),
        "row",
        3,
        "revision",
        shown);
    String run =
        "%remove-rows --row id c\n%edit city Oslo --row id a --was oslo\n%judge city --match Q1 One --row id b";
    assertSteps(run, "%facet city");

    lab.run(lab.insert(1, "%sort n --reverse"));
    assertThat(lab.kernel.lines()).containsExactly("id,city,n", "b,oslo,3", "a,Oslo,2");
    assertThat(lab.kernel.run("%show").json("table").at("/reconciled/0/row").asInt(-1)).isZero();
    lab.click("on", "undo", "step", 1);
    assertSteps(run, "%facet city");
  }

  @Test
  void aNameThatFitsNoRowOrSeveralIsRefused() {
    assertThat(lab.kernel.refusal("%star --row city oslo")).contains("2 rows like that", "--nth");
    assertThat(lab.kernel.refusal("%edit n 0 --row id z")).contains("no such row");
    assertThat(lab.kernel.refusal("%flag --row id a city")).contains("followed by its value");
    assertThat(lab.kernel.refusal("%edit n 0")).contains("or --row");
  }

  @Test
  void aClickDoesNotRenumberALineThatHasNotRun() {
    lab.insert(1, "%transform n = 0\n%transform id = 0\n%swap 1 2");
    assertThatThrownBy(() -> click("sort", List.of("n")))
        .hasMessageContaining("%swap 1 2 has not run yet");
  }

  @Test
  @Tag("slow")
  void equalRowsAreToldApartByTheirRecordOrTheirOrder() {
    lab.type("%%load --as t --separator , --header-row 1\nid,tag\n1,x;y\n2,x;y\n3,z\n3,z");
    lab.type("%split-cells tag --separator ;");
    edit(4, "tag", "Y");
    edit(6, "tag", "Z");
    assertThat(lab.cells())
        .last()
        .isEqualTo(
            "%edit tag Y --row id 2 --below 1 --was y\n%edit tag Z --row id 3 --nth 2 --was z");
    lab.run(lab.insert(3, "%sort id --reverse"));
    assertThat(lab.kernel.lines())
        .containsExactly("id,tag", "3,z", "3,Z", "2,x", ",Y", "1,x", ",y");
  }

  @Test
  @Tag("slow")
  void typedNumbersFollowTheirStepAndRowEvenAfterARestart() {
    lab.type("%transform n = 0");
    lab.type("%undo 1 # a mistake");
    lab.type("%edit 1 city Nice");
    lab.insert(1, "%sort id");
    lab.restart();
    assertThatThrownBy(lab::runAll).hasMessageContaining("Write %undo 2 # a mistake instead");
    lab.catchUp();
    assertSteps("%sort id", "%transform n = 0", "%undo 2 # a mistake", "%edit 3 city Nice");

    lab.ids.remove(2);
    assertThatThrownBy(lab::catchUp).hasMessageContaining("step 2 is no longer the one");
  }

  @Test
  @Tag("slow")
  void anEditByNamePassesASortAndIsSaved() {
    lab.type("%edit city Nice --row n 3 --was oslo\n%sort id\n%swap 1 2\n%save saved");
    assertThat(lab.kernel.run("%recipe --magics").text())
        .contains("%edit city Nice --row n 3 --was oslo");
    var later = new Notebook(directory);
    later.run("%open saved\n%undo 1");
    assertThat(later.lines()).containsExactly("id,city,n", "c,Lyon,1", "a,oslo,2", "b,Nice,3");
  }
}
