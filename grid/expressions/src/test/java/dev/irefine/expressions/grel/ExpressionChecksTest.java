package dev.irefine.expressions.grel;

import static dev.irefine.expressions.grel.FakeGrid.evaluate;
import static dev.irefine.expressions.grel.FakeGrid.evaluateLeniently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionChecksTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Status == "paid"                     | Write cells.Status.value
          if(isNull(value), Ward.trim(), Ward) | Ward is no variable
          cells.Status.value = "paid"          | Compare with ==
          cells["Ref No."] == "7"              | Add .value
          value.trim                           | Write trim()
          value.trim.toUppercase()             | Write trim()
          value.split(",").length              | Write length()
          cells.a.value.toNumber               | Write toNumber()
          cells.a.trim                         | after .value
          cells.a.vaule                        | It has value
          value.isBlank                        | Write isBlank(
          value.name                           | parseJson()
          forEach(value.split(","), v, v.trim) | Write trim()
          value.trim()).toUppercase()          | before ).toUppercase()
          facetCount(value, "value.trim", "a") | Write trim()
          value.trim() value                   | complete before value
          value.toDate("d/M/yyyy", "M/d/yyyy") | Keep one of them
          value.toDate(false, "MM/dd/yyyy")    | Keep one of them
          """)
  void whatCannotDoAsMeantIsNamedOnce(String code, String remedy) {
    assertThat(Expression.parse(code).defects()).singleElement().asString().contains(remedy);
    assertThat(Expression.parse(code).dependsOnLeniency()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "forEach(value.split(','), part, part + row.index + PI)",
        "cells.Status == null",
        "cells.Status",
        "if(true, params.rate, null)",
        "value1.length() - value2.length()",
        "value.trim()) ]",
        "value.parseJson().length",
        "with(value.parseJson(), j, j.items[0].type)",
        "cell.recon.match.name",
        "cell.cross('p', 'id')[0].cells.name.value",
        "row.record.cells.a.value.join(',')",
        "value.toDate('dd.MM.yyyy', 'MM/dd/yyyy', 'yyyy-MM-dd')"
      })
  void soundGrelHasNone(String code) {
    assertThat(Expression.parse(code).defects()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          '{"a":" x"}'.parseJson().a.trim | Write trim()
          value * 100                     | toNumber()
          value > 3                       | toNumber()
          now() - now()                   | diff()
          value.substring('1')            | must be a number
          value.substring()               | cannot take 1 argument
          (12).chomp('2')                 | needs a string
          """)
  void whatOnlyTheDataShowsIsAnErrorAndNoBlank(String code, String remedy) {
    assertThat(evaluate(code, "12")).isInstanceOf(CellError.class).asString().contains(remedy);
    assertThat(evaluateLeniently(code, "12")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"value * 100", "value > 3", "value.substring(1)", "value.chomp('2')"})
  void aBlankStaysBlank(String code) {
    assertThat(evaluate(code, null)).isNull();
  }

  @Test
  void anErrorIsNotJoinedIntoText() {
    String code = "forEach(value.split(';'), v, v.toNumber()).join(';')";
    assertThat(evaluate(code, "1;x")).isInstanceOf(CellError.class);
    assertThat(evaluateLeniently(code, "1;x")).asString().startsWith("1;toNumber");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "value",
        "value.trim().toTitlecase() + '!'",
        "value.split(',')[0] == 'a'",
        "value.substring(1, 3).toString()",
        "value.fingerprint()"
      })
  void plainWorkOnTextDoesNotDependOnLeniency(String code) {
    assertThat(Expression.parse(code).dependsOnLeniency()).isFalse();
  }
}
