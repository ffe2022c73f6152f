package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomStringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FuzzyMatchingTest {
  private static final String MUSEUMS =
      """
      id,name,town
      1,Rijksmuseum,Amsterdam
      2,Van Gogh Museum,Amsterdam
      3,Musée d'Orsay,Paris
      4,City Museum,Leeds
      5,City Museum,York
      6,Pier 21 Museum,Halifax
      7,Museum of Modern Art,New York
      7,MoMA,New York
      8,C++ Archive,Oslo
      """;

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void loadTheList() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(3), Map.of());
    notebook.run("%%load --as museums\n" + MUSEUMS);
  }

  private void visits(String rows) {
    notebook.run(
        "%%load --as visits --separator , --header-row 1 --keep-blank-rows\nplace,town\n" + rows);
  }

  @Test
  void aValueTakesTheRowThatItIsMostLikeOrNone() {
    visits(
        """
        MUSEE D’ORSAY,
        Rijksmusuem,
        The Van Gogh Museum,
        Pier 12 Museum,
        C Archive,
        City Museum,
        Louvre,
        ,Paris
        Rijksmusuem,
        """);
    assertThat(notebook.run("%lookup museums --on place name --fuzzy --take id --score").text())
        .contains(
            "matching 4 of 9 rows",
            "In 3 rows the names are only alike",
            "In 4 rows the key matches no row of museums for sure");
    assertThat(notebook.lines())
        .map(line -> line.split(",", -1)[1])
        .containsExactly("id", "3", "1", "2", "", "", "", "", "", "1");
    assertThat(notebook.lines().get(1)).isEqualTo("MUSEE D’ORSAY,3,100,");
  }

  @Test
  void aSecondKeyTellsLikeNamesApartAndRulesARowOut() {
    visits("City Museum,york\nRijksmuseum,Twente\nRijksmuseum,");
    notebook.run("%lookup museums --on place name --on town --fuzzy --take id");
    assertThat(notebook.lines())
        .containsExactly(
            "place,town,id", "City Museum,york,5", "Rijksmuseum,Twente,", "Rijksmuseum,,1");
  }

  @Test
  void aMisspellingDoesNotExcuseNumbersThatChangedPlaces() {
    notebook.run("%%load --as flats\nid,name\n1,Flat 2 Block 3 High Street\n2,Rose Cottage");
    visits("Flat 3 Block 2 High Stret,x\nFlat 2 Block 3 High Stret,y");
    notebook.run("%lookup flats --on place name --fuzzy --take id");
    assertThat(notebook.lines()).map(line -> line.split(",", -1)[1]).containsExactly("id", "", "1");
  }

  @Test
  void aNumberIsNotMatchedToItsNegative() {
    notebook.run("%%load --as rooms\nid,name\n1,Cold store at -5 degrees\n2,Reading room");
    visits("Cold store at 5 degres,\nCold store at -5 degres,");
    notebook.run("%lookup rooms --on place name --fuzzy --take id");
    assertThat(notebook.lines()).map(line -> line.split(",", -1)[1]).containsExactly("id", "", "1");
  }

  @Test
  void anEmptyListOrTableMatchesNothing() {
    visits("MoMA,x");
    notebook.run("%use museums\n%remove-rows --where true");
    assertThat(notebook.run("%lookup visits --on name place --fuzzy --take place").text())
        .contains("matching 0 of 0");
    notebook.run("%use visits\n%lookup museums --on place name --fuzzy --take id");
    assertThat(notebook.lines()).containsExactly("place,id,town", "MoMA,,x");
  }

  @Test
  void aProjectGivesCandidatesToJudgeAndColumnsToAdd() {
    visits("City Museum,a\nmoma,b\nzzz,c");
    assertThat(notebook.run("%reconcile place --service museums").text())
        .contains("1 matched, 1 to judge, 1 with no candidate");
    notebook.run(
        "%add-column offered --from place = forEach(cell.recon.candidates, c, c.id + ' ' + c.score).slice(0, 2).join('/')");
    assertThat(notebook.lines().get(1)).startsWith("City Museum,4 100.0/5 100.0");
    notebook.run(
        "%remove-columns offered\n%judge place --row 1 --match 5\n%extend place --property name town --as full where");
    List<String> expected =
        List.of(
            "place,full,where,town",
            "City Museum,City Museum,York,a",
            "moma,Museum of Modern Art,New York,b",
            "zzz,,,c");
    assertThat(notebook.lines()).isEqualTo(expected);

    notebook.run("%lookup museums --on place name --fuzzy --take id\n%save visits.irefine");
    List<String> saved = notebook.lines();
    var later = new Notebook(directory);
    assertThat(later.run("%open visits.irefine").text()).doesNotContain("restore");
    assertThat(later.lines()).isEqualTo(saved);
  }

  @Test
  void whatCannotWorkIsRefused() {
    visits("MoMA,x");
    assertThat(notebook.refusal("%reconcile place --service musems")).contains("museums");
    assertThat(notebook.refusal("%reconcile place --service museums --timeout 1s"))
        .contains("--timeout is for a web service");
    assertThat(notebook.refusal("%lookup museums --on place name --fuzzy --take id --score town"))
        .contains("already a column \"town\"");
    notebook.run("%use museums\n%edit 2 id ''\n%rename name heading\n%use visits");
    assertThat(notebook.refusal("%reconcile place --service museums")).contains("--name-column");
    assertThat(notebook.refusal("%reconcile place --service museums --name-column heading"))
        .contains("blank in 1 row");
  }

  /** The threshold must loosen where most values are in the list, and tighten where none is. */
  @Test
  void valuesThatAreNotInTheListAreRarelyMatched() {
    var random = new Random(19);
    List<String> words =
        Stream.generate(() -> RandomStringUtils.random(7, 'a', 'z', true, false, null, random))
            .limit(60)
            .toList();
    List<String> names =
        Stream.generate(
                () ->
                    random
                        .ints(0, 60)
                        .distinct()
                        .limit(3)
                        .sorted()
                        .mapToObj(words::get)
                        .collect(joining(" ")))
            .distinct()
            .limit(1_000)
            .toList();
    notebook = new Notebook(directory);
    notebook.run("%%load --as list\nname\n" + String.join("\n", names.subList(0, 700)));
    for (List<String> wanted : List.of(names.subList(0, 300), names.subList(700, 1_000))) {
      notebook.load(
          "typed,truth\n"
              + wanted.stream()
                  .map(name -> name.substring(0, 9) + name.substring(10) + "," + name)
                  .collect(joining("\n")));
      notebook.run("%lookup list --on typed name --fuzzy --take name");
      List<String[]> found =
          notebook.lines().stream()
              .skip(1)
              .map(line -> line.split(",", -1))
              .filter(row -> !row[1].isEmpty())
              .toList();
      assertThat(found.stream().filter(row -> !row[1].equals(row[2]))).hasSizeLessThan(6);
      assertThat(found.size() > 270).isEqualTo(wanted.contains(names.get(0)));
    }
  }
}
