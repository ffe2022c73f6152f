package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.evaluation.ConstantEvaluator;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.json.JsonFields;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values follow OpenRefine's manual, since its answers cannot be recorded. */
class PythonTest {
  private static final String TABLE = "city,pop,größe\n Zürich ,7,a\n,,b\nOslo,3,c";

  @TempDir static Path directory;
  private static Notebook notebook;

  @BeforeAll
  static void start() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
  }

  @BeforeEach
  void load() {
    notebook.load(TABLE).run("%transform pop = if(isNull(value), null, value.toNumber())");
  }

  static Stream<Arguments> cases() {
    return Stream.of(
        arguments("return value", "' Zürich ', null, 'Oslo'"),
        arguments("return value[1:-1]", "'Zürich', error, 'sl'"),
        arguments("return rowIndex%2", "0, 1, 0"),
        arguments("return value is None", "false, true, false"),
        arguments(
            "  if value is not None:\n    return value.lower()\n  else:\n    return None",
            "' zürich ', null, 'oslo'"),
        arguments("\nif value:\n\treturn len(value)", "8, null, 4"),
        arguments("pass", "null, null, null"),
        arguments("return cell['value']", "' Zürich ', error, 'Oslo'"),
        arguments("return cell and cell.value", "' Zürich ', null, 'Oslo'"),
        arguments("return cell.recon", "null, error, null"),
        arguments("return cells[\"pop\"][\"value\"] * 2", "14, error, 6"),
        arguments("return cells.pop.value / 2", "3, error, 1"),
        arguments("return cells.pop.value / 2.0", "3.5, error, 1.5"),
        arguments("return cells['größe'].value", "'a', 'b', 'c'"),
        arguments("return cells.pop", "7, null, 3"),
        arguments("return cells['nothing']", "null, null, null"),
        arguments("return row.index + row['index']", "0, 2, 4"),
        arguments("return row['cells'].pop is None", "false, true, false"),
        arguments("return row.starred or row['flagged']", "false, false, false"),
        arguments(
            "return '|'.join(row.columnNames[:2]) + columnName",
            "'city|popcity', 'city|popcity', 'city|popcity'"),
        arguments("return row.record.rowCount", "2, 2, 1"),
        arguments("return ''.join(row.record.cells[u'größe'].value)", "'ab', 'ab', 'c'"),
        arguments("return [c.value for c in row.record.cells['größe']][-1]", "'b', 'b', 'c'"),
        arguments("return eval('rowIndex')", "0, 1, 2"),
        arguments("return (value or '').split()", "error, error, error"),
        arguments(
            "return '-'.join(sorted(set((value or '').strip().lower())))",
            "'c-h-i-r-z-ü', '', 'l-o-s'"),
        arguments("import re\nreturn re.sub('[üo]', '_', value or '')", "' Z_rich ', '', 'Osl_'"),
        arguments("import re\nreturn re.findall(r'\\w', value)[0]", "'Z', error, 'O'"),
        arguments(
            "import json\nreturn json.dumps({'n': rowIndex})[-2] + json.loads('[\"x\"]')[0]",
            "'0x', '1x', '2x'"),
        arguments("import math\nreturn math.sqrt(rowIndex * 4)", "0.0, 2.0, 2.8284271247461903"),
        arguments(
            "import unicodedata\nreturn unicodedata.normalize('NFKD', value).encode('ascii', 'ignore')",
            "' Zurich ', error, 'Oslo'"),
        arguments(
            "import urllib\nreturn urllib.quote(value.strip().encode('utf-8'))",
            "'Z%C3%BCrich', error, 'Oslo'"),
        arguments(
            "import hashlib\nreturn hashlib.md5('a').hexdigest()[:rowIndex + 1]",
            "'0', '0c', '0cc'"),
        arguments(
            "import datetime\nreturn datetime.datetime.strptime('3.5.2021', '%d.%m.%Y').strftime('%Y') + '!'",
            "'2021!', '2021!', '2021!'"),
        arguments(
            "import datetime\nreturn datetime.date(2021, 3, rowIndex + 1)",
            "2021-03-01T00:00:00Z, 2021-03-02T00:00:00Z, 2021-03-03T00:00:00Z"),
        arguments(
            "from java.lang import Integer\nreturn Integer.toBinaryString(rowIndex)",
            "'0', '1', '10'"),
        arguments("def twice(n):\n  return 2 * n\nreturn twice(rowIndex)", "0, 2, 4"),
        arguments("return value.encode('utf-8')", "' Zürich ', error, 'Oslo'"),
        arguments("return value.encode('latin-1')", "error, error, 'Oslo'"),
        arguments("return 2 ** (61 + rowIndex)", "2305843009213693952, 4611686018427387904, error"),
        arguments("return 2 / rowIndex", "error, 2, 1"),
        arguments("try:\n  return int(value)\nexcept ValueError:\n  return -1", "-1, error, -1"),
        arguments("if rowIndex: raise ValueError(u'größe')\nreturn True", "true, error, error"),
        arguments("import sys\nif rowIndex == 1: sys.exit(3)\nreturn 1", "1, error, 1"),
        arguments("def f(): return f()\nreturn f() if rowIndex == 1 else 0", "0, error, 0"),
        arguments("a = []\na.append(a)\nreturn a if rowIndex else {}", "error, error, error"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void behavesAsTheManualSays(String code, String expected) {
    ObjectNode step =
        JsonFields.object().put("op", "core/text-transform").put("columnName", "city");
    step.put("expression", "jython:" + code)
        .put("onError", "store-error")
        .putObject("engineConfig");
    notebook.run("%%apply\n" + step);
    assertThat(column(0)).isEqualTo(expected);
  }

  @Test
  void anErrorSaysWhatWasRaisedAndWhere() {
    assertThat(
            notebook
                .run("%%transform city\njython:\nx = 1\nif x: raise ValueError(u'größe')\nreturn x")
                .text())
        .contains("ValueError at line 3: größe");
  }

  @Test
  void mistakesAreRefusedWithTheirLine() {
    assertThat(notebook.refusal("%%transform city\njython:x = 1\nreturn x +* 2"))
        .contains("syntax error at line 2", "return x +* 2");
    assertThat(notebook.refusal("%transform city = jython:break")).contains("syntax error");
    assertThat(notebook.refusal("%transform city = jython:")).startsWith("Cannot read the Python");
    assertThat(notebook.refusal("%transform city = jython:value.lower()")).contains("no return");
    assertThat(notebook.refusal("%transform city = jython:return " + "(".repeat(50_000)))
        .startsWith("Cannot read the Python");
  }

  @Test
  void aDateGoesInAndComesOut() {
    notebook.run("%transform city = '2021-03-01'.toDate()");
    notebook.run("%transform city = jython:return value.plusDays(rowIndex)");
    assertThat(column(0))
        .isEqualTo("2021-03-01T00:00:00Z, 2021-03-02T00:00:00Z, 2021-03-03T00:00:00Z");
  }

  @Test
  void itWorksWhereverGrelDoes() {
    assertThat(notebook.run("jython:return [1, 'a']").text()).isEqualTo("[1, \"a\"]");
    assertThat(notebook.run("%%preview city\njython:return value[::-1]").text()).contains("olsO");
    JsonNode choices =
        notebook
            .run("%facet größe = jython:return [value, 'all']")
            .json("facets")
            .at("/facets/0/choices");
    assertThat(choices.findValuesAsText("label")).containsExactlyInAnyOrder("a", "b", "c", "all");
    assertThat(
            notebook
                .run("%cluster größe --method custom-key = jython:return value > 'a'")
                .json("clusters")
                .findValuesAsText("value"))
        .containsExactlyInAnyOrder("b", "c");
    notebook.run(
        "%add-column n --from größe = facetCount(true, 'jython:return value > \"a\"', 'größe')");
    notebook.run("%remove-rows --where 'jython:return cells[\"city\"] is None'");
    assertThat(column(3)).isEqualTo("2, 2");
  }

  @Test
  void equalRowsAreEachEvaluatedAndKeepTheirResults() {
    var large = new Notebook(directory).load("a\n" + "x\n".repeat(500));
    large.run("%transform a = jython:import random; return random.getrandbits(60)");
    List<String> drawn = large.lines();
    assertThat(drawn).doesNotHaveDuplicates();
    large.run("%undo\n%redo");
    assertThat(large.lines()).isEqualTo(drawn);
  }

  @Test
  void itsStepIsOpaqueAndCrossesNoRename() {
    notebook.run("%transform größe = jython:return value * 2");
    assertThat(notebook.history().at("/steps/1/kind").asText()).isEqualTo("opaque");
    assertThat(notebook.refusal("%swap 1 2")).contains("runs Python");
    String recipe = notebook.history().at("/steps/1/operation").toString();
    assertThat(notebook.refusal("%%apply --map größe city\n" + recipe)).contains("tep 1");
  }

  @Test
  void checkingARecipePointsItOutAndRunsNothing() {
    Path trace = directory.resolve("ran");
    ObjectNode step =
        JsonFields.object().put("op", "core/text-transform").put("columnName", "city");
    step.put("expression", "jython:open(r'" + trace + "', 'w').close()").putObject("engineConfig");
    assertThat(notebook.run("%%apply --check\n" + step).text()).contains("Step 1 runs Python");
    assertThat(trace).doesNotExist();
    notebook.run("%%apply\n" + step);
    assertThat(trace).exists();
  }

  @Test
  void codeInACellIsNeverRun() {
    notebook.run("%transform city = 'jython:return 1'");
    assertThat(notebook.refusal("%transform city = facetCount(1, value, 'pop')"))
        .contains("never run");
  }

  @Test
  void parametersAreWrittenIntoTheStep() {
    notebook.run(
        "mark = \"é'\\n\"\n%transform city = jython:return params['mark'] + str(rowIndex)");
    String magics = notebook.history().at("/steps/1/operation").toString();
    var other = new Notebook(directory).load(TABLE);
    other.run("%%apply\n" + magics);
    assertThat(other.table().at("/rows/2/0").asText()).isEqualTo("é'\n2");
    assertThat(other.refusal("jython:return params['mark']")).contains("no such parameter");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while True: value.countDown()",
        "while True:\n  try: value.countDown()\n  except: pass",
        "import time\nvalue.countDown() or time.sleep(999)"
      })
  void anEndlessScriptStopsAtAnInterrupt(String code) throws Exception {
    var begun = new CountDownLatch(1);
    var function =
        ConstantEvaluator.compile(Expression.parse("jython:" + code), EvaluationContext.alone(""));
    var outcome = new FutureTask<>(() -> function.apply(begun));
    var worker = new Thread(outcome);
    worker.setDaemon(true);
    worker.start();
    begun.await();
    worker.interrupt();
    assertThatThrownBy(() -> outcome.get(1, TimeUnit.MINUTES))
        .hasCauseInstanceOf(Interruption.class);
  }

  private static String column(int index) {
    return notebook
        .table()
        .get("rows")
        .valueStream()
        .map(row -> CellJson.read(row.get(index)))
        .map(
            cell ->
                cell instanceof CellError
                    ? "error"
                    : cell instanceof String
                        ? "'" + cell + "'"
                        : cell == null ? "null" : Cells.label(cell))
        .collect(joining(", "));
  }
}
