package dev.irefine.formats;

import static dev.irefine.engine.state.TestGrids.row;
import static dev.irefine.engine.state.TestGrids.rows;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static dev.irefine.formats.tree.TreeLoad.RECORD_PATH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.tree.Orientation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PandasJsonTest extends Loads {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          {'a':{'5':1,'7':2},'b':{'5':3,'7':4}}; key|a|b 5|1|3 7|2|4
          {'a':{'1':1,'0':2}}; key|a 1|1 0|2
          {'a':{'p':1,'q':null,'r':3},'b':{'p':'x','q':'y','r':'z'}}; key|a|b p|1|x q||y r|3|z
          {'a':{'2021-03-01':1},'key':{'2021-03-01':2}}; key2|a|key 2021-03-01|1|2
          {'5':{'a':1,'b':3},'7':{'a':2,'b':4}}; key|a|b 5|1|3 7|2|4
          {'p':{'a':1,'b':'x'},'q':{'a':2,'b':'y'}}; key|a|b p|1|x q|2|y
          {'5':{'a':1,'b':'x'}}; key|a|b 5|1|x
          {'columns':['a','b'],'index':[5,7],'data':[[1,'x'],[2,'y']]}; key|a|b 5|1|x 7|2|y
          {'columns':[['a','s']],'index':[['p',1],['p',2]],'data':[[1],[2]]}; key|a.s p.1|1 p.2|2
          {'schema':{'fields':[{'name':'i','type':'integer'},{'name':'a','type':'string'}]},'data':[{'i':5,'a':'x'}]}; i|a 5|x
          """)
  void everyOrientGivesTheTableUnderAnyIndex(String text, String table) {
    LoadResult loaded = load(quoted(text));
    assertThat(lines(loaded)).containsExactly(table.split(" "));
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void whereNothingTellsRowsFromColumnsTheUserDoes() {
    Path file = quoted("{'a':{'p':1,'q':2},'b':{'p':3,'q':4}}");
    assertThat(reason(() -> load(file))).contains("--record-path /*", "--orient columns");
    assertThat(lines(load(file, DEFAULT.with(Orientation.OPTION, "columns"))))
        .containsExactly("key|a|b", "p|1|3", "q|2|4");
    assertThat(lines(load(file, DEFAULT.with(RECORD_PATH, "/*"))))
        .containsExactly("key|p|q", "a|1|2", "b|3|4");
  }

  @Test
  void anIndexMayOutlastTheSample() {
    Engine usual = Engine.start(TestEngines.settings());
    List<String> keys = IntStream.range(0, 200_100).mapToObj(row -> "'k" + row + "'").toList();
    String column = keys.stream().map(key -> key + ":1").collect(joining(",", "{", "}"));
    for (String text :
        List.of(
            "{'a':%s,'b':%s}".formatted(column, column),
            "{'columns':['a','b'],'index':%s,'data':%s}"
                .formatted(keys, keys.stream().map(key -> "[1,1]").toList()))) {
      GridState grid = Imports.load(usual, quoted(text), DEFAULT).grid();
      assertThat(grid.rows().count()).isEqualTo(keys.size());
      assertThat(rows(grid)).startsWith(row("k0", 1L, 1L), row("k1", 1L, 1L));
    }
  }

  private Path quoted(String text) {
    return write("t.json", text.replace('\'', '"'));
  }
}
