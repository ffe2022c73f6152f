package dev.irefine.magics.platform;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import dev.irefine.magics.uses.Trials;
import dev.irefine.magics.uses.Use;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
@TestMethodOrder(OrderAnnotation.class)
@Tag("slow")
class HBaseTest {
  @TempDir static Path folder;
  private static HBaseServer hbase;

  private final Notebook notebook =
      new Notebook(folder, Notebook.settings().withBlockRows(3), Map.of());

  @BeforeAll
  static void start() throws Exception {
    Notebook.settings(); // Sends logging to its file.
    hbase = new HBaseServer(folder);
  }

  @AfterAll
  static void stop() throws IOException {
    hbase.close();
  }

  @Test
  void aNewTableIsMadeAndLoadsAgain() throws IOException {
    notebook.load("id,city,note\nd,Köln,\na,Lyon,x\nc,Porto,y\nb,,z\ne,,\n");
    String told = notebook.run("%export " + hbase.address("cities") + " --key id").text();

    assertThat(told)
        .contains("Exported 5 rows as 6 cells", "Created the table, with the column family d.")
        .contains(
            "Left out 1 row, because HBase cannot store a row that has only a key. See row 5.");
    assertThat(hbase.rows("cities"))
        .containsExactly(
            "a | d:city=Lyon | d:note=x",
            "b | d:note=z",
            "c | d:city=Porto | d:note=y",
            "d | d:city=K\\xC3\\xB6ln");
    notebook.run("%load " + hbase.address("cities") + " --key id");
    assertThat(notebook.lines())
        .containsExactly("id,city,note", "a,Lyon,x", "b,,z", "c,Porto,y", "d,Köln,");
  }

  @Test
  void writingBackSetsOnlyTheExportedQualifiers() throws IOException {
    hbase.create("people", List.of("info", "stats"), "g", "p");
    hbase.put(
        "people",
        "ada | info:city= lyon | info:name=Ada | stats:city=kept",
        "kim | info:city=n/a | info:name=Kim",
        "zoe | info:name=Zoe | stats:visits=3");
    String address = hbase.address("people");

    assertThat(notebook.run("%load " + address).text()).contains("3 rows", "HBase, 3 regions");
    assertThat(notebook.lines().get(0))
        .isEqualTo("key,info:city,info:name,stats:city,stats:visits");
    notebook.run("%load " + address + " --family info");
    notebook.run("%transform city name = if(value == 'n/a', null, value.trim().toUppercase())");
    assertThat(notebook.refusal("%export " + address + " --key key"))
        .contains("has the families info and stats", "Add --family NAME");
    assertThat(notebook.refusal("%export " + address + " --key key --family inf"))
        .contains("no column family \"inf\"");
    notebook.run("%export " + address + " --key key --family info --columns city");

    assertThat(hbase.rows("people"))
        .containsExactly(
            "ada | info:city=LYON | info:name=Ada | stats:city=kept",
            "kim | info:name=Kim",
            "zoe | info:name=Zoe | stats:visits=3");
  }

  @Test
  void oddBytesSurviveALoadAndAnExport() throws IOException {
    hbase.create("odd", List.of("d"));
    String row =
        "\\x00\\x00\\x00\\x07 | d:=no name | d: pad=1 | d:d:x=2 | d:key=3 | d:n=\\xFF\\xFF\\xFF\\xFF\\xFF\\xFF\\xFF\\xFE | d:\\xFF=\\xFE";
    hbase.put("odd", row);
    String binary = " --binary key=int n=long d:\\xFF=base64";

    assertThat(notebook.refusal("%load " + hbase.address("odd")))
        .contains(
            "n is not UTF-8 text (8 bytes in the row \\x00\\x00\\x00\\x07)", "--binary n=long");
    notebook.run("%load " + hbase.address("odd") + binary);
    assertThat(notebook.lines())
        .containsExactly("key,d:,d:\\x20pad,d:d:x,d:key,n,d:\\xFF", "7,no name,1,2,3,-2,/g==");
    assertThat(notebook.refusal("%export " + hbase.address("odd") + " --key key"))
        .contains("would go back as text", "--binary d:\\xFF=base64 key=int n=long,");
    notebook.run("%save saved\n%open saved");
    assertThat(notebook.refusal("%export " + hbase.address("odd") + " --key key"))
        .contains("--binary d:\\xFF=base64 key=int n=long,");
    notebook.run("%export " + hbase.address("odd") + " --key key" + binary);
    assertThat(hbase.rows("odd")).containsExactly(row);

    notebook.run(
        "%export " + hbase.address("odd") + " --key key --columns n --binary key=int n=text");
    assertThat(hbase.rows("odd")).singleElement().asString().contains("d:n=-2");
    notebook.run("%export " + hbase.address("copy") + " --key key --columns n");
    assertThat(hbase.rows("copy")).containsExactly("7 | d:n=-2");
  }

  @Test
  void noOptionOfALoadChangesTheKeys() {
    for (String option : List.of("--trim", "--guess-types")) {
      assertThat(notebook.refusal("%load " + hbase.address("t") + " " + option))
          .contains(option + " would change the keys");
    }
  }

  @Test
  void blankAndRepeatedKeysAreReportedBeforeAnythingIsWritten() throws IOException {
    notebook.load("id,n\n7,1\n,2\n8,3\n9,x\n07,5\n8,6\n ,7\n");
    String export = "%export " + hbase.address("never") + " --key id";

    assertThat(notebook.refusal(export))
        .contains("nothing was written")
        .contains("The key id is blank or an error in 2 rows. See row 2.")
        .contains("The key id repeats an earlier one in 1 row. See row 6: \"8\".");
    assertThat(notebook.refusal(export + " --binary id=long n=int --where rowIndex>1"))
        .contains("n is not of the type int in 1 row. See row 4: \"x\".")
        .contains("repeats an earlier one in 1 row.");
    assertThat(notebook.refusal(export + " --binary id=long"))
        .contains("repeats an earlier one in 2 rows. See row 5: \"07\".");
    assertThat(hbase.has("never")).isFalse();
  }

  @Test
  void keysThatAreMatchedToOneEntityRepeatItsName() {
    notebook.load("city,n\nparis,1\nParis (FR),2\n");
    notebook.run(RdfMappingTest.MATCH_PARIS);
    assertThat(notebook.refusal("%export " + hbase.address("never") + " --key city"))
        .contains("repeats an earlier one in 1 row. See row 2: \"Paris\".");
  }

  @Test
  void aWrongAddressIsExplained() {
    notebook.load("id,n\n1,2\n");
    assertThat(notebook.refusal("%load " + hbase.address("absent"))).contains("no table absent");
    assertThat(notebook.refusal("%export " + hbase.address("nowhere:t") + " --key id"))
        .contains("no namespace nowhere");
    assertThat(notebook.refusal("%export " + hbase.address("t"))).contains("Add --key COLUMN");
    assertThat(notebook.refusal("%export " + hbase.address("t") + " --key id --replace"))
        .contains("--replace does not apply");
    assertThat(notebook.refusal("%load " + hbase.address("other-znode/t")))
        .contains("the request to HBase failed", "Check the address");
  }

  @Test
  @Order(Integer.MAX_VALUE) // The others need not wait for every region to open again.
  void aServerThatStopsMidwayGivesAReportAndASecondRunGivesNoDuplicates() throws Exception {
    List<String> keys = IntStream.rangeClosed(11, 40).mapToObj(i -> "k" + i).toList();
    var whole = new Notebook(folder);
    whole.load(keys.stream().map(key -> key + ",v\n").collect(joining("", "id,v\n", "")));
    String export = "%export " + hbase.address("cut") + " --key id --batch 10";
    hbase.stopAt("k25");

    String report;
    try {
      report = whole.refusal(export);
    } finally {
      hbase.restart();
    }
    assertThat(report.lines().skip(1))
        .containsExactly(
            "Written: 10 rows (1 to 10).",
            "Sent but not confirmed: 10 rows (11 to 20).",
            "Not written: 10 rows (21 to 30).",
            "Running the export again is safe: a row that arrives twice is kept once.");
    List<String> all = keys.stream().map(key -> key + " | d:v=v").toList();
    assertThat(hbase.rows("cut"))
        .containsAll(all.subList(0, 10))
        .doesNotContainAnyElementsOf(all.subList(20, 30));

    whole.run(export);
    assertThat(hbase.rows("cut")).isEqualTo(all);
  }

  @TestFactory
  Stream<DynamicTest> theOptionsThatOnlyHBaseTakesHaveTheirEffect() throws IOException {
    hbase.create("uses", List.of("info", "stats"));
    hbase.put("uses", "ada | info:city=Lyon | stats:visits=3");
    return new Trials(folder, Map.of("IREFINE_PARAM_table", hbase.address("uses")))
        .of(Use.in("hbase"));
  }
}
