package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.function.FunctionDefinition;
import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Control;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reference of the language, for help, completion and the manual. */
public final class GrelReference {
  private static final List<Entry> ENTRIES =
      Stream.of(
              variables(), Arrays.stream(Control.values()).map(GrelReference::control), functions())
          .flatMap(entries -> entries)
          .toList();

  private GrelReference() {}

  /**
   * One variable, control or function. Examples run on the column {@code city} in the first row of
   * a grid whose columns {@code city} and {@code country} hold (Oslo, NO) and (Bergen, NO).
   *
   * @param result what {@code example} gives, as {@link EvaluationResults#describe} shows it
   */
  public record Entry(
      String name, String group, String signature, String help, String example, String result) {}

  /** Every entry, group by group. */
  public static List<Entry> entries() {
    return ENTRIES;
  }

  public static Optional<Entry> entry(String name) {
    return ENTRIES.stream().filter(entry -> entry.name().equals(name)).findFirst();
  }

  private static Stream<Entry> variables() {
    return Stream.of(
        variable("value", "The value of the current cell.", "value + '!'", "Oslo!"),
        variable(
            "cell",
            "The current cell, with the fields value, recon and errorMessage.",
            "cell.value",
            "Oslo"),
        variable("cells", "The cells of the row, by column name.", "cells['country'].value", "NO"),
        variable(
            "row",
            "The row, with the fields index, cells, columnNames, starred, flagged and record. A record"
                + " has index, cells, fromRowIndex, toRowIndex and rowCount.",
            "row.columnNames",
            "[\"city\", \"country\"]"),
        variable("rowIndex", "The position of the row, from 0.", "rowIndex + 1", "1"),
        variable("columnName", "The name of the current column.", "columnName", "city"),
        variable("params", "The notebook's parameters, by name.", "isError(params.unset)", "true"),
        variable("PI", "The ratio of a circle's circumference to its diameter.", "PI > 3", "true"));
  }

  private static Entry variable(String name, String help, String example, String result) {
    return new Entry(name, "Variables", name, help, example, result);
  }

  private static Entry control(Control control) {
    record Doc(String help, String example, String result) {}
    Doc doc =
        switch (control) {
          case IF ->
              new Doc(
                  "Gives the second argument if the test is true, and otherwise the third.",
                  "if(1 < 2, 'yes', 'no')",
                  "yes");
          case WITH ->
              new Doc("Gives the input a name that the body can use.", "with(3, n, n * n)", "9");
          case FOR_EACH ->
              new Doc(
                  "Works out the body for each element of an array, and lists the results.",
                  "forEach([1, 2], n, n * 2)",
                  "[2, 4]");
          case FOR_EACH_INDEX ->
              new Doc(
                  "Like forEach, but the body also gets each element's position. In a JSON object, it gets the field's name.",
                  "forEachIndex([5, 7], i, n, i * n)",
                  "[0, 7]");
          case FOR_RANGE ->
              new Doc(
                  "Like forEach, for the numbers in a range. The end is left out.",
                  "forRange(0, 6, 2, n, n)",
                  "[0, 2, 4]");
          case FOR_NON_BLANK ->
              new Doc(
                  "Gives the input a name that the body can use. If the input is blank, the result is the last argument instead.",
                  "forNonBlank('', s, s + '!', 'none')",
                  "none");
          case FILTER ->
              new Doc("Keeps the elements that pass the test.", "filter([1, 5], n, n > 2)", "[5]");
          case IS_NULL -> new Doc("Whether the input is null.", "isNull('')", "false");
          case IS_NOT_NULL -> new Doc("Whether the input is not null.", "isNotNull('')", "true");
          case IS_EMPTY_STRING ->
              new Doc("Whether the input is the empty string.", "isEmptyString(null)", "false");
          case IS_BLANK ->
              new Doc("Whether the input is null, empty or an error.", "isBlank(' ')", "false");
          case IS_NON_BLANK -> new Doc("The opposite of isBlank.", "isNonBlank(0)", "true");
          case IS_NUMERIC ->
              new Doc("Whether the input is a number or all digits.", "isNumeric('1.5')", "false");
          case IS_ERROR ->
              new Doc("Whether the input is an error.", "isError('ten'.toNumber())", "true");
        };
    return new Entry(
        control.keyword(),
        "Controls",
        control.signature(),
        doc.help(),
        doc.example(),
        doc.result());
  }

  private static Stream<Entry> functions() {
    return FunctionLibrary.groups().stream()
        .flatMap(group -> group.functions().stream().map(entry -> function(group.title(), entry)));
  }

  private static Entry function(String group, FunctionDefinition function) {
    return new Entry(
        function.name(),
        group,
        function.signature(),
        function.help(),
        function.example(),
        function.result());
  }
}
