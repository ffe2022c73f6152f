package dev.irefine.magics.commands.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.run("%%load --as shops\nshop,town\nA,Oslo\nB,Rome");
    notebook.load("id,shop,price\n3, a,$5\n1,B,tbc\n2,c,-2\n3,A,\n5,,7");
  }

  @Test
  void aRenamedOrMovedColumnFailsTheListOfColumns() {
    assertThat(notebook.refusal("%assert --columns id store price"))
        .contains("lacks \"store\", and has \"shop\" instead");
    assertThat(notebook.refusal("%assert --columns id shop")).contains("also has \"price\"");
    assertThat(notebook.refusal("%assert --columns shop id price")).contains("--any-order");
    notebook.run("%assert --columns shop id price --any-order");
    assertThat(notebook.refusal("%assert --columns *")).contains("every table has");
  }

  @Test
  void oneRunReportsEveryFailedCheckAndChangesNothing() {
    String message =
        notebook.refusal(
            """
            %assert id cost --required --rows 9 --unique id
            %convert price --to number
            %assert price --type integer --range 0..
            %assert id --required
            %assert shop --in shops
            %export out.csv
            %assert --rows 7""");

    assertThat(message)
        .contains(
            "4 of them fail",
            "expects 9 rows",
            "no column \"cost\"",
            "In 1 row, an earlier row has the same id",
            "In 1 row, price is not a whole number",
            "In 2 rows, price is not a number from 0 up",
            "In 2 rows, shops has no row with this shop",
            "expects 7 rows");
    assertThat(notebook.history().get("position").asInt()).isZero();
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void aRangeOfDatesIncludesAllOfItsLastDay() {
    notebook.load("at\n2021-01-31 00:00\n2021-01-31 23:59\n2021-02-01 00:00\n");
    notebook.run("%convert at --to date\n%reject-unless at --range 2021-01-01..2021-01-31");

    assertThat(notebook.lines()).hasSize(3);
    assertThat(notebook.run("%recipe --magics").text())
        .containsPattern("2021-01-01..2021-01-31(?!T)");
    assertThat(notebook.refusal("%assert at --range ..2021-01-31T00:00"))
        .contains("in 1 row, at is not a date up to 2021-01-31T00:00:00Z");
  }

  @Tag("slow")
  @Test
  void aToleranceCountsEachRowOnceAndIncludesItsLimit() {
    String check = "%assert shop --values A B --in shops --tolerate ";

    assertThat(notebook.run(check + "40%").text()).contains("holds in 3 rows", "2 of 5 rows fail");
    notebook.run(check + "2");
    assertThat(notebook.refusal(check + "39.9%")).contains("allows 39.9%", "not one of \"A\"");
    assertThat(notebook.refusal(check + "100%")).contains("below 100");
    assertThat(notebook.refusal("%reject-unless shop --required --tolerate 0"))
        .contains("1 of 5 rows fails", "The first is row 5");
  }

  @Test
  void rejectedRowsAreWrittenAsLoadedWithEveryReason() throws IOException {
    notebook.run(
        """
        %transform shop = value.trim().toUppercase()
        %convert price --to number
        %rename price cost
        %reject-unless --unique id
        %sort id
        %reject-unless cost --range 0..
        %reject-unless shop --in shops
        %save kept.irefine
        %open kept.irefine --as again
        %export rejected.csv --rejected""");

    assertThat(notebook.lines()).containsExactly("id,shop,cost", "3,A,5", "5,,7");
    assertThat(Files.readAllLines(directory.resolve("rejected.csv")))
        .containsExactly(
            "id,shop,price,row,reason",
            "3,A,,4,an earlier row has the same id",
            "1,B,tbc,2,cost is not a number from 0 up",
            "2,c,-2,3,cost is not a number from 0 up; shops has no row with this shop");
    assertThat(notebook.run("%recipe --magics").text())
        .contains("%reject-unless cost --range 0..\n", "%reject-unless shop --in shops");
  }

  @Tag("slow")
  @Test
  void aRecordIsRejectedWholeAsItsSplitLeftIt() throws IOException {
    notebook.load("id,tags\n1,a;x\n2,b\n").run("%split-cells tags --separator ;");

    assertThat(notebook.refusal("%export rejected.csv --rejected")).contains("%reject-unless");
    assertThat(notebook.run("%reject-unless tags --values a b\n%export r.csv --rejected").text())
        .contains("as step 1 left them");
    assertThat(notebook.lines()).containsExactly("id,tags", "2,b");
    assertThat(Files.readAllLines(directory.resolve("r.csv")))
        .contains("1,a,1,another row of its record was rejected")
        .hasSize(3);
  }

  @Tag("slow")
  @Test
  void aDeclaredTypeFollowsRenamesAndSavesIntoAnAllBlankExport() throws IOException {
    notebook.load("a,b,c\n,,1\n").run("%declare a c --type integer\n%declare b --type date");
    notebook.run("%rename a n\n%remove-columns c\n%add-column c --from n = 'new'");
    notebook.run("%save kept.irefine\n%open kept.irefine --as again\n%export t.sql");

    assertThat(directory.resolve("t.sql"))
        .content()
        .contains("\"n\" BIGINT", "\"b\" DATE", "\"c\" TEXT");
    notebook.run("%edit 1 n json:12.0\n%export t.parquet\n%load t.parquet");
    assertThat(notebook.table().get("rows")).hasToString("[[12,\"new\",null]]");
  }

  @Test
  void aCellThatBreaksItsDeclaredTypeStopsTheExport() {
    notebook.run("%convert price --to number\n%declare price --type number");

    assertThat(notebook.refusal("%export t.sql"))
        .contains("\"price\" in exported row 2 holds the text \"tbc\"");
    assertThat(directory).isEmptyDirectory();
  }

  @Tag("slow")
  @Test
  void theWrittenChecksPassNowAndCatchAChangedFile() {
    String rows = "1,A,--x,3\n2,B,--x,0\n3,A,it's,\n4,A,it's,2\n5,B,--x,2\n6,B,--x,1\n";
    notebook.load("id,shop,the kind,n\n" + rows).run("%convert n --to number");

    String cell = notebook.run("%checks").json("checks").get("cell").asText();

    assertThat(cell.lines())
        .containsExactly(
            "%assert --rows 1.. --columns id shop 'the kind' n",
            "%assert id --required --type text --unique",
            "%assert shop --required --type text --in shops",
            "%assert 'the kind' --required --type text --values '--x' it's",
            "%assert n --type integer --range 0..");
    notebook.run(cell);
    notebook.load("id,shop,the kind,n\n1,A,y,1\n1,Z,--x,2\n");
    assertThat(notebook.refusal(cell)).contains("4 of them fail");
  }
}
