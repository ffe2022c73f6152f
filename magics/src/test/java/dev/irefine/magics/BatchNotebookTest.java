package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code %recipe job.ipynb --magics} writes a notebook that does the whole job. */
class BatchNotebookTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void writeInput() throws IOException {
    notebook = new Notebook(directory);
    notebook.write("t.csv", "id,v\n1, a\n2,b\n");
  }

  @Test
  void itKeepsParametersLoadChecksAndExportsInPlace() throws IOException {
    notebook.run(
        "source = 't.csv'\nunused = 1\n%strict\n%load ${source} --keep-blank-rows\n%assert --unique id\n%show");
    notebook.run(
        "%transform v = value + 1\n%undo\n%transform v = value.trim()\n%assert v = value.length() == 1");
    notebook.refusal("%export failed.csv\n%assert --rows 9");
    notebook.run("%strict off\n%rename v w\n%export out.csv\n%export out.csv");
    notebook.run("%%template out.txt\n${w}");
    assertThat(job(notebook))
        .containsExactly(
            "source = \"t.csv\"",
            "%strict",
            "%load ${source} --keep-blank-rows",
            "%assert --unique id",
            "%transform v = value.trim()",
            "%assert v = value.length() == 1",
            "%strict off",
            "%rename v w",
            "%export out.csv",
            "%%template out.txt\n${w}");
    assertThat(file().at("/cells/1/metadata/tags/0").asText()).isEqualTo("parameters");
  }

  @Test
  void aFreshRunWritesTheSameFiles() throws IOException {
    notebook.write("names.csv", "id,name\n1,ada\n2,bob\n");
    notebook.run("%load names.csv\n%transform name = value.toUppercase()\n%load t.csv");
    notebook.run("%add-column name --from id = value.cross('names', 'id')[0].cells.name.value");
    notebook.run(
        "to = 'all.csv'\n%export ${to}\nto = 'one.csv'\n%facet id --select 2\n%export ${to} --selected");
    List<String> cells = job(notebook);
    Files.delete(directory.resolve("all.csv"));
    Files.delete(directory.resolve("one.csv"));
    cells.forEach(new Notebook(directory)::run);
    assertThat(directory.resolve("all.csv")).content().contains("ADA", "BOB");
    assertThat(directory.resolve("one.csv")).hasContent("id,name,v\n2,BOB,b\n");
  }

  @Test
  void itFollowsCellsThatAreEditedInsertedAndDeleted() throws IOException {
    var lab = new LabNotebook(directory);
    lab.type("%load t.csv");
    String step = lab.type("%transform v = 1");
    String check = lab.type("%assert --rows 2");
    String export = lab.type("%export old.csv");
    lab.sources.put(step, "%transform v = 2");
    lab.run(step);
    lab.sources.put(export, "%export new.csv");
    lab.run(export);
    lab.run(lab.insert(3, "%rename v w"));
    lab.ids.remove(check);
    lab.tellCells();
    assertThat(job(lab.kernel))
        .containsExactly("%load t.csv", "%transform v = 2", "%rename v w", "%export new.csv");
  }

  @Tag("slow")
  @Test
  void aProjectThatIsMadeFromAnotherIsWrittenAtThatPoint() throws IOException {
    List<String> cells =
        List.of(
            "%load t.csv",
            "%transform v = 'same'",
            "%group v --count --as totals",
            "%rename count n",
            "%export totals.csv",
            "%use t",
            "%lookup totals --on v v --take n",
            "%copy --as trial",
            "%remove-columns v");
    cells.forEach(notebook::run);
    assertThat(job(notebook)).isEqualTo(cells);
  }

  @Test
  void theStepsOfASavedProjectAreNotRepeated() throws IOException {
    notebook.run("%load t.csv\n%transform v = value + 1\n%save kept");
    var later = new Notebook(directory);
    later.run("%open kept\n%rename v w");
    assertThat(job(later)).containsExactly("%open kept", "%rename v w");
  }

  @Test
  void aStepStaysLenientWhereThatMatters() throws IOException {
    notebook.run("%load t.csv");
    notebook.run(
        """
        %%apply --lenient
        [{"op": "core/column-rename", "oldColumnName": "v", "newColumnName": "w"},
         {"op": "core/text-transform", "columnName": "w", "expression": "'2021-02-30'.toDate('yyyy-MM-dd')", "onError": "store-error"}]""");
    List<String> cells = job(notebook);
    assertThat(cells).contains("%rename v w");
    var fresh = new Notebook(directory);
    cells.forEach(fresh::run);
    assertThat(fresh.lines()).isEqualTo(notebook.lines());
  }

  private List<String> job(Notebook from) throws IOException {
    from.run("%recipe job.ipynb --magics");
    return file()
        .get("cells")
        .valueStream()
        .filter(cell -> cell.get("cell_type").asText().equals("code"))
        .map(
            cell ->
                cell.get("source")
                    .valueStream()
                    .map(JsonNode::asText)
                    .collect(Collectors.joining()))
        .toList();
  }

  private JsonNode file() throws IOException {
    return Json.parse(Files.readString(directory.resolve("job.ipynb")));
  }
}
