package dev.irefine.expressions.grel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.expressions.grel.Dependencies.Aspect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DependenciesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          1 + PI                                        # []                          # []
          cell.value                                    # [OWN_CELL]                  # []
          cells.b.value + row.cells['a b'] + cells.b    # []                          # [b, a b]
          get(row['cells'], 'a')                        # []                          # [a]
          cells[columnName]                             # [COLUMN_NAME, ALL_COLUMNS]  # []
          row.columnNames                               # [ALL_COLUMNS]               # []
          and(row.starred, row['flagged'])              # [STARRED, FLAGGED]          # []
          row.record.cells.a                            # [ALL_COLUMNS, ROW_INDEX, RECORD] # []
          with(row, r, 1)                 # [ALL_COLUMNS, ROW_INDEX, STARRED, FLAGGED, RECORD] # []
          with(1, cells, cells.a) + cells.b             # []                          # [b]
          forEach([1], value, value)                    # []                          # []
          forNonBlank(1, value, 2, value)               # [OWN_CELL]                  # []
          random()                                      # [ROW_INDEX, RANDOM]         # []
          now()                                         # [NOW]                       # []
          '1'.toDate(false, 'd/M/yyyy')                 # []                          # []
          '1'.toDate('d/M/yy')                          # [NOW]                       # []
          facetCount(1, 'value + cells.b.value', 'a')   # []                          # [a, b]
          facetCount(1, 'rowIndex', 'a')                # [ROW_INDEX]                 # [a]
          cross(1, 'other', 'a')                        # []                          # []
          cross(1, '', 'a')                             # [ALL_COLUMNS, STARRED, FLAGGED] # [a]
          cross(1, 'x' + 'y', 'a')                      # [ALL_COLUMNS, STARRED, FLAGGED, COMPUTED_LOOKUP] # []
          cross(1, 'other', 'a' + 'b')                  # [ALL_COLUMNS, COMPUTED_LOOKUP] # []
          """)
  void listsWhatAnExpressionReads(String source, String aspects, String columns) {
    Dependencies reads = Expression.parse(source).dependencies();
    assertThat(reads.aspects()).hasToString(aspects);
    assertThat(reads.columns()).hasToString(columns);
  }

  @Test
  void listsLookupsAndParametersInsideAFacetCountToo() {
    Dependencies reads =
        Expression.parse("facetCount(params.a, 'cross(params.b, \"p\")', 'c') + cross(1)")
            .dependencies();
    assertThat(reads.parameters()).containsExactly("a", "b");
    assertThat(reads.lookups())
        .containsExactly(
            new Dependencies.Cross("p", ""),
            new Dependencies.FacetCount("cross(params.b, \"p\")", "c"),
            new Dependencies.Cross("", ""));
  }

  @Test
  void assumesThatAComputedFacetCountReadsAnything() {
    assertThat(Expression.parse("facetCount(1, 'value', columnName)").dependencies().aspects())
        .contains(Aspect.COMPUTED_LOOKUP, Aspect.ALL_COLUMNS, Aspect.STARRED, Aspect.NOW);
  }
}
