package dev.irefine.formats;

import static dev.irefine.formats.csv.CsvFormat.HEADER_LINES;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.formats.spi.LoadResult;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where the table of a CSV file starts, and what its columns are called. */
class HeaderTest extends Loads {
  @Test
  void aFirstRowLikeTheOthersIsData() {
    LoadResult numbers = load("t.csv", "0,0\n0.5,1.25\n1.0,2.5\n");
    assertThat(lines(numbers)).containsExactly("Column 1|Column 2", "0|0", "0.5|1.25", "1.0|2.5");
    assertThat(numbers.notes())
        .singleElement()
        .asString()
        .contains("--no-header", "--header-row 1");
    for (String text :
        List.of(
            "Ada,36\nBen,41\n",
            "Ada,2020-01-31\nBen,2021-02-01\n",
            "Ada,ada@example.org\nBen,ben@example.org\n",
            "AB-12,Leeds\nCD-34,York\nEF-56,Ely\n",
            "Ada,Leeds\nBen,York\nCy,Leeds\n",
            "1990,1995\n1985,1999\n")) {
      assertThat(names(text)).as(text).containsExactly("Column 1", "Column 2");
    }
  }

  @Test
  void yearsDatesAndCountsCanBeNames() {
    for (String header :
        List.of(
            "country,2019,2020,2021",
            ",2000,2005,2010",
            "0,1,2,3",
            "site,0.25,0.50,0.75",
            "site,2020-01-31,2020-02-29,2020-03-31")) {
      assertThat(read(header + "\nPeru,1.5,2500,7.5\nChad,3.5,4500,8.5\n")).as(header).hasSize(3);
    }
    assertThat(names("Q1,Q2\nyes,no\nno,no\n")).containsExactly("Q1", "Q2");
    assertThat(names("name,town\nAda,Leeds\nname,town\nBen,York\n"))
        .containsExactly("name", "town");
  }

  @Test
  void titlesCommentsAndSettingsAboveTheHeaderAreSkipped() {
    for (String top :
        List.of(
            "made by logger\n# units: mm, kg\n",
            "Meetings,,,,,\n",
            "New scan,Sample 4 on Monday, March 1, 2021\n",
            "Device,AX 4\nRate,50\nOperator,Ada\n",
            "Period:,March,\nUnit:,Stores,\n,,\n")) {
      assertThat(read(top + "x,y,z\n1,2,3\n4,5,6\n"))
          .as(top)
          .containsExactly("x|y|z", "1|2|3", "4|5|6");
    }
    assertThat(read("# made by logger\n1,2\n3,4\n"))
        .containsExactly("Column 1|Column 2", "1|2", "3|4");
  }

  @Test
  void aHeaderOfTwoRowsIsJoined() {
    LoadResult units = load("t.csv", "time,mass\ns,kg\n1,2.5\n2,3.5\n3,4.5\n");
    assertThat(units.grid().names()).containsExactly("time s", "mass kg");
    assertThat(units.notes())
        .singleElement()
        .asString()
        .contains("--header-row 1 --header-lines 2");
    assertThat(names(",2019,,2020,\ntown,men,women,men,women\nEly,1,2,3,4\nYork,5,6,7,8\n"))
        .containsExactly("town", "2019 men", "2019 women", "2020 men", "2020 women");
    assertThat(lines(load(write("t.csv", "a,b\nc,d\ne,f\n"), DEFAULT.with(HEADER_LINES, "2"))))
        .containsExactly("a c|b d", "e|f");
  }

  @Test
  void aDirtyFirstRowIsNoPartOfTheHeader() {
    for (String row : List.of("Ada,twelve,five", "Ada,,", "n/a,n/a,n/a", "ADA,x,3")) {
      assertThat(read("name,age,n\n" + row + "\nBen,3,4\nCy,5,6\nDi,7,8\n"))
          .as(row)
          .hasSize(5)
          .startsWith("name|age|n");
    }
  }

  @Test
  void sparseRowsUnderTheHeaderAreNoTitles() {
    for (String sparse : List.of("Ada,,\n", "Ada\n")) {
      assertThat(
              read(
                  "name,town,n\n"
                      + sparse.repeat(20)
                      + "Ben,York,many\n"
                      + "Cy,Ely,3\n".repeat(30)))
          .hasSize(52)
          .startsWith("name|town|n");
    }
  }

  @Test
  void emptyColumnsAtTheEndAreDroppedUnlessALaterRowFillsThem() {
    assertThat(read("a,b,,\n1,2,,\n3,4,,\n")).containsExactly("a|b", "1|2", "3|4");
    assertThat(read("a,b\n1,2,\n3,4,\n")).containsExactly("a|b", "1|2", "3|4");
    assertThat(read("a,b,,\n1,2,,\n3,4,x,\n")).containsExactly("a|b|Column", "1|2|", "3|4|x");
    assertThat(
            load(
                    write("t.csv", "a,b,\n1,2,\n"),
                    DEFAULT.separator(",").headerRow(1).keepBlankRows())
                .grid()
                .names())
        .containsExactly("a", "b", "Column");
  }

  @Test
  void rowNamesFromRGetAColumnOfTheirOwn() {
    assertThat(read("mpg\tcyl\nAlfa\t21\t6\nBora\t22\t4\n"))
        .containsExactly("Column|mpg|cyl", "Alfa|21|6", "Bora|22|4");
    assertThat(read("\"a\" \"b\"\n\"1\" 5 \"x y\"\n\"2\" 6 \"z\"\n"))
        .containsExactly("Column|a|b", "1|5|x y", "2|6|z");
    assertThat(names("id,name\n1,Ada,late\n2,Ben,early\n"))
        .containsExactly("id", "name", "Column 3");
  }

  @Test
  void aHeaderMayBeLongerThanItsRows() {
    assertThat(read("\"id\",\"tags\",\"ok\",\"why\"\n" + "\"1\",\"batch:7;form:1;\"\n".repeat(2)))
        .containsExactly("id|tags|ok|why", "1|batch:7;form:1;||", "1|batch:7;form:1;||");
  }

  @Test
  void aTitleWithCommasIsSkippedThoughItHasAsManyFieldsAsTheTable() {
    assertThat(read("Sales, by town\nSource: survey, 2020\n\nname,age\n" + "Ada,36\n".repeat(6)))
        .startsWith("name|age", "Ada|36");
  }

  @Test
  void yearsAreNamesAboveNumbersThatLookLikeYears() {
    assertThat(names("town,2019,2020,2021\nEly,1950,2011,1987\nRye,2040,1893,1920\n"))
        .containsExactly("town", "2019", "2020", "2021");
  }

  @Test
  void dashesUnderTheNamesAreNoPartOfThem() {
    assertThat(read("name,age\n----,---\nAda,36\nBen,41\nCy,29\n")).startsWith("name|age");
  }

  @Test
  void aShortFirstTableIsNotSkippedAsATitle() {
    var file =
        write(
            "t.csv",
            "region,total\nNorth,12\nSouth,15\n\nid,name,town,age\n" + "1,Ada,Ely,36\n".repeat(20));
    assertThat(reason(() -> load(file))).contains("two tables", "--header-row 5", "--header-row 1");
    assertThat(lines(load(file, DEFAULT.headerRow(5)))).startsWith("id|name|town|age").hasSize(21);
    assertThat(lines(load(file, DEFAULT.headerRow(1).limit(2))))
        .containsExactly("region|total", "North|12", "South|15");
  }

  private List<String> read(String text) {
    return lines(load("t.csv", text));
  }

  private List<String> names(String text) {
    return load("t.csv", text).grid().names();
  }
}
