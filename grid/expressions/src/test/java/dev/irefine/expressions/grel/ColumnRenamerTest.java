package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnRenamerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          grel:cells.a.value  +  cells . b       # grel:cells.b.value  +  cells . a
          row.cells[ 'a' ].a + 'a' + a           # row.cells[ 'b' ].a + 'a' + a
          cells.c.value + cells['c'].value       # cells["it's c"].value + cells['it\\'s c'].value
          with(cells.a, cells, cells.a)          # with(cells.b, cells, cells.a)
          get(cells, "a") + cells["\\d"]         # get(cells, "b") + cells["\\d"]
          facetCount(1, 'cells.c.value', "a")    # facetCount(1, 'cells["it\\'s c"].value', "b")
          facetCount(1, 'cells.a +', 'a')        # facetCount(1, 'cells.a +', 'b')
          cross(cells.a, 'other', 'a')[0].cells.a # cross(cells.b, 'other', 'a')[0].cells.a
          cells.a) cells.a                       # cells.b) cells.a
          """)
  void changesOnlyColumnReferencesAllAtOnce(String before, String after) {
    var names = Map.of("a", "b", "b", "a", "c", "it's c");
    assertThat(Expression.parse(before).rename(names).source()).isEqualTo(after);
  }

  @Test
  void givesTheSameCellsOnARenamedGrid() {
    var expression =
        Expression.parse(
            "cells.a.value + row.cells['b'].value + facetCount('xy', \"value + cells['b'].value\", 'a')");
    var random = new Random(3);
    for (int i = 0; i < 500; i++) {
      String a = Samples.text(random, "ab1 ._\\\"'\n]é🙂", 4);
      String b = a + Samples.text(random, "ab\\\"'", 2) + "b";
      var grid = new FakeGrid(List.of(a, b)).add("x", "y").add("x", "z");
      assertThat(grid.evaluate(expression.rename(Map.of("a", a, "b", b)), a))
          .containsExactly("xy1", "xz1");
    }
  }
}
