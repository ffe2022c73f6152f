package dev.irefine.grid.grel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlipsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Status == "paid"                        | Write cells.Status.value
          if(isNull(value), Ward.trim(), Ward)    | Ward is no variable
          value.replace("a", b)                   | "b" for text
          cells.Status.value = "paid"             | Compare with ==
          cells["Ref No."] == "7"                 | Add .value
          """)
  void aHabitFromAnotherLanguageIsNamedOnce(String code, String remedy) {
    assertThat(Expression.parse(code).slips()).singleElement().asString().contains(remedy);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "forEach(value.split(','), part, part + row.index + PI)",
        "cells.Status == null",
        "cells.Status",
        "if(true, params.rate, null)",
        "value1.length() - value2.length()"
      })
  void soundGrelHasNone(String code) {
    assertThat(Expression.parse(code).slips()).isEmpty();
  }
}
