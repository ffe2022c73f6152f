package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class JoinMagicTest {
  private static final String RATES =
      "%%load --as rates\ncity,when,rate\nRome,1,a\nOslo,1,b\nRome,2,c\n,1,d\nRome,1,e\nBern,3,f\nBern,4,g";
  private static final String VISITS =
      "%%load --as visits\nid,city,year\n1,Rome,1\n2,Lima,1\n3,,1\n4,Oslo,1\n5,Rome,1";
  private static final String JOIN = "%join rates --on city --on year when";

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inner | 1 | 1,Rome,1,a 1,Rome,1,e 4,Oslo,1,b 5,Rome,1,a 5,Rome,1,e
          left  | 9 | 1,Rome,1,a 1,Rome,1,e 2,Lima,1, 3,,1, 4,Oslo,1,b 5,Rome,1,a 5,Rome,1,e
          full  | 2 | 1,Rome,1,a 1,Rome,1,e 2,Lima,1, 3,,1, 4,Oslo,1,b 5,Rome,1,a 5,Rome,1,e ,Rome,2,c ,,1,d ,Bern,3,f ,Bern,4,g
          anti  | 2 | 2,Lima,1 3,,1
          """)
  void eachKindKeepsItsRowsInOrderAndIsSaved(String how, int blockRows, String rows) {
    Notebook notebook = notebook(blockRows);
    notebook.run(JOIN + " --how " + how);
    assertThat(notebook.lines().stream().skip(1)).containsExactly(rows.split(" ", -1));
    List<String> joined = notebook.lines();
    assertThat(notebook.run("%save v.irefine\n%close rates\n%open v.irefine").text())
        .contains("1 step");
    assertThat(notebook.lines()).isEqualTo(joined);
  }

  @Test
  void unmatchedAndRepeatedRowsAreReported() {
    assertThat(notebook(9).run(JOIN + " --how inner").text())
        .contains(
            "matching 3 of 5 rows. The table has 5 rows",
            "In 1 row the key matches no row of rates, such as \"Lima\" + \"1\". Such rows were removed.",
            "In 1 row the key is blank",
            "In 4 rows of rates the key matches no row here",
            "Warning: In 2 rows the key matches several rows of rates, such as \"Rome\" + \"1\"");
  }

  @Test
  void aNameThatBothHaveGetsTheOtherProjectsName() {
    Notebook notebook = notebook(9);
    assertThat(notebook.run("%join rates --on id when --take city").text())
        .contains("Both tables have city, so the join added city_rates");
    assertThat(notebook.lines()).startsWith("id,city,year,city_rates");
  }

  @Test
  void aBlowUpIsRefusedBeforeItIsComputed() {
    var notebook = new Notebook(directory).load("key\n" + "hot\n".repeat(1500) + "cold");
    assertThat(notebook.refusal("%join pasted --on key"))
        .contains(
            "2,250,001 rows, and the limit is 1,000,000",
            "such as \"hot\" match",
            "--max-rows 2250001");
  }

  @Test
  void anEmptyTableOnEitherSideGivesWhatSqlGives() {
    Notebook notebook = notebook(9);
    notebook.run("%keep-rows --where false\n%use rates");
    assertThat(notebook.run("%join visits --on city").text())
        .contains("No key matches", "has 7 rows");
    assertThat(notebook.run("%use visits\n%join rates --on city --how full").text())
        .contains("has 7 rows");
  }

  @Test
  void anAntiJoinChangesPlacesWithStepsOnOtherColumns() {
    Notebook notebook = notebook(9);
    notebook.run("%transform id = value + '!'\n" + JOIN + " --how anti\n%swap 1 2");
    assertThat(notebook.lines()).containsExactly("id,city,year", "2!,Lima,1", "3!,,1");
    assertThat(notebook.refusal("%transform city = 'x'\n%move 3 1")).contains("reads city");
  }

  @Test
  void partsOfRecordsAreNeverRemoved() {
    Notebook notebook = notebook(9);
    notebook.run("%split-cells city --separator m");
    assertThat(notebook.refusal(JOIN + " --how inner")).contains("%fill-down \"id\"");
  }

  @Test
  void lookupTakesSeveralKeys() {
    Notebook notebook = notebook(2);
    notebook.run("%edit 5 year 2\n%lookup rates --on year when --on city --take rate");
    assertThat(notebook.lines())
        .containsExactly(
            "id,city,year,rate", "1,Rome,1,a", "2,Lima,1,", "3,,1,", "4,Oslo,1,b", "5,Rome,2,c");
  }

  private Notebook notebook(int blockRows) {
    var notebook = new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of());
    notebook.run(RATES);
    notebook.run(VISITS);
    return notebook;
  }
}
