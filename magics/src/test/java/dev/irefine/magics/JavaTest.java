package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.model.error.Interruption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These cells are the {@code %%java} API as released: they must run unchanged for ever. */
class JavaTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.load("city,n\nOslo,1\nRiga,2\nGone,0\nOslo,4\nLyon,");
    notebook.run("%transform n = value.toNumber()\n%remove-rows --where 'rowIndex == 2'");
  }

  private String java(String code) {
    return notebook.run("%%java\n" + code).text();
  }

  @Test
  void readsTheLiveRowsInOrderWithTheirTypesAndIndices() {
    notebook.run("%facet city --select Oslo\nlimit = 3");
    assertThat(
            java(
                """
                System.out.println(IRefine.columns() + " " + IRefine.rows("pasted").collect());
                System.out.println(IRefine.selectedRows().map(row -> row.index()).collect());
                long limit = (Long) IRefine.parameter("limit"); // Tasks see this locally.
                IRefine.rows().filter(row -> row.get("n") instanceof Long n && n < limit).count()
                """))
        .isEqualTo("[city, n] [[Oslo, 1], [Riga, 2], [Oslo, 4], [Lyon, null]]\n[0, 2]\n2");
    assertThat(java("limit + 1")).isEqualTo("4");
    assertThat(java("limit + 1;")).isEmpty();
  }

  @Test
  void makesAProjectFromAShuffleOfTheUsersOwnClasses() {
    java(
        """
        record Visit(String city) implements java.io.Serializable {}
        IRefine.create("counts", List.of("city", "rows", "day"),
            IRefine.rows().mapToPair(row -> new Tuple2<>(new Visit(row.text("city")), 1))
                .reduceByKey(Integer::sum)
                .map(pair -> List.of(pair._1.city(), pair._2, LocalDate.of(2021, 3, 1)))
                .sortBy(row -> (String) row.get(0), true, 5));
        """);
    notebook.run("%transform rows = value * 10\n%transform day = value.toString('yyyy')");
    assertThat(notebook.lines())
        .containsExactly("city,rows,day", "Lyon,10,2021", "Oslo,20,2021", "Riga,10,2021");
  }

  @Test
  void blankRowsAndEmptyTablesAreKept() {
    java(
        "IRefine.create(\"few\", List.of(\"a\"), List.of(Arrays.asList((Object) null), List.of(0.1f)))");
    assertThat(notebook.lines()).containsExactly("a", "", "0.1");
    java("IRefine.create(\"none\", List.of(\"a\"), IRefine.spark().<Row>emptyRDD())");
    assertThat(notebook.lines()).containsExactly("a");
  }

  @Test
  void aProjectFollowsAnEarlierCellThatRunsAgain() {
    notebook.run("%transform city = value + '1'", "first");
    notebook.run("%%java\nIRefine.create(\"copy\", IRefine.columns(), IRefine.rows())", "java");
    notebook.run("%transform city = value + '2'", "first");
    assertThat(notebook.lines()).startsWith("city,n", "Oslo2,1");
  }

  @Test
  void mistakesNameTheirLineAndLeaveTheProjectsAlone() {
    List<String> before = notebook.lines();
    assertThat(
            notebook.refusal(
                "%%java\nIRefine.create(\"x\", List.of(\"a\"), List.of());\n\nint i = \"one\";"))
        .startsWith("Cannot compile line 3 of the Java: incompatible types");
    assertThat(notebook.lines()).isEqualTo(before);
    assertThat(notebook.refusal("%%java\nif (true) {")).startsWith("Cannot compile line 1");
    assertThat(notebook.refusal("%%java\nUnknown u;")).contains("needs class Unknown");
    assertThat(
            notebook.refusal(
                "%%java\nSystem.out.print(7);\nIRefine.rows().map(row -> 1 / row.index()).collect()"))
        .contains("line 2", "ArithmeticException", "It printed:\n7")
        .doesNotContain("\tat ");
    assertThat(notebook.refusal("%%java\nIRefine.rows().map(row -> row.get(\"City\")).collect()"))
        .contains("Did you mean \"city\"");
    assertThat(notebook.refusal("%%java\nIRefine.create(\"x\", List.of(\"a\"), IRefine.rows())"))
        .contains("2 values for 1 column");
    assertThat(
            notebook.refusal(
                "%%java\nIRefine.create(\"x\", List.of(\"a\", \"a\"), IRefine.rows())"))
        .contains("repeated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{ LOOP }", "IRefine.rows().foreach(row -> { LOOP })"})
  void anEndlessLoopStopsAtAnInterrupt(String cell) throws Exception {
    Path begun = directory.resolve("begun");
    String loop = "Files.writeString(Path.of(\"" + begun + "\"), \"\"); while (true) {}";
    var outcome = new FutureTask<>(() -> java(cell.replace("LOOP", loop)));
    new Thread(outcome).start();
    while (!Files.exists(begun) && !outcome.isDone()) {
      Thread.sleep(10);
    }
    notebook.session().interrupt();
    assertThatThrownBy(() -> outcome.get(1, TimeUnit.MINUTES))
        .hasCauseInstanceOf(Interruption.class);
    assertThat(java("IRefine.rows().count()")).isEqualTo("4");
  }
}
