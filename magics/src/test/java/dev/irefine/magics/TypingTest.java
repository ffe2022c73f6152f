package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.completion.Completions;
import dev.irefine.magics.view.Display;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tab and Shift-Tab. In each case {@code ^} is the cursor, and {@code ¶} a line break. */
class TypingTest {
  @TempDir static Path directory;
  private static Session session;

  @BeforeAll
  static void load() throws IOException {
    Files.createDirectory(directory.resolve("my data"));
    Files.writeString(directory.resolve("my data/orders.csv"), "code\n1");
    var notebook = new Notebook(directory);
    notebook.run("limit = 3\n%load 'my data/orders.csv'");
    notebook.load("city,first name\nLyon,a\nLe Mans,b\nLe Mans,c");
    notebook.run("%transform city --label tidy = value.trim()");
    session = notebook.session();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      %tra^                               | %transform
      %%prev^                             | %%preview
      %transform city --on-e^             | %transform city --on-error
      %transform city --on-error b^       | %transform city --on-error blank
      %load a --format fi^                | %load a --format fixed
      %export a --format mar^             | %export a --format markdown
      %export a --format fi^              |
      %export a --codec z^                | %export a --codec zstd
      %load a --encoding UTF-16B^         | %load a --encoding utf-16be
      %load a --separator t^              | %load a --separator tab
      %move-column city la^               | %move-column city last
      %facet FI^                          | %facet 'first name'
      %facet "first n^"                   | %facet 'first name'
      %facet city --select L^             | %facet city --select 'Le Mans'
      %mass-edit city --from Ly^ --to x   | %mass-edit city --from Lyon --to x
      %load my^                           | %load 'my data/'
      %load 'my data/o^                   | %load 'my data/orders.csv'
      %load 'my data/'^                   | %load 'my data/orders.csv'
      %use or^                            | %use orders
      %lookup orders --on city c^         | %lookup orders --on city code
      %undo t^                            | %undo tidy
      %show --rows ${l^                   | %show --rows ${limit}
      %transform city = cells.c^          | %transform city = cells.city
      %transform city = cells["f^"]       | %transform city = cells["first name"]
      %star --where 'cells.city.v^'       | %star --where 'cells.city.value'
      %%transform city¶value¶  .toTi^     | %%transform city¶value¶  .toTitlecase
      params.^                            | params.limit
      %transform city = "toTi^            |
      %%load¶toTi^                        |
      %show # toTi^                       |
      %nothing c^                         |
      """)
  void theFirstCompletionIs(String typed, String expected) {
    String code = code(typed);
    Completions found = session.complete(code, typed.indexOf('^'));
    assertThat(
            found.matches().stream()
                .findFirst()
                .map(
                    match ->
                        code.substring(0, found.start())
                            + match.text()
                            + code.substring(found.end())))
        .isEqualTo(Optional.ofNullable(expected).map(TypingTest::code));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      %fill-d^own                                  | %fill-down COLUMN...
      %transform city --rep^eat 2 = value          | --repeat N
      %facet ci^ty                                 | city: 2 distinct values
      %facet city --select ^                       | %facet [COLUMN]
      %%transform city¶value.split(",").so^rt()    | sort(
      %transform city = value.replace(")", ^)      | replace(
      %%transform city¶1 + ^                       | %transform COLUMN...
      """)
  void helpStartsWith(String typed, String expected) {
    assertThat(session.inspect(code(typed), typed.indexOf('^')).orElseThrow().text())
        .startsWith(expected);
  }

  @Test
  void anyTextAndCursorGiveARangeInsideTheText() {
    List<String> parts =
        List.of(
            "%",
            "%%", "facet", "load", " ", "\n", "'", "\"", "--", "--where", "=", "cells", "[", ".",
            "${", "(", "\\", "\0", "city");
    var random = new Random(7);
    for (int turn = 0; turn < 3000; turn++) {
      String code =
          (turn % 2 == 0 ? "%transform " : "")
              + random
                  .ints(random.nextInt(8), 0, parts.size())
                  .mapToObj(parts::get)
                  .collect(joining());
      int cursor = random.nextInt(code.length() + 1);
      Completions found = session.complete(code, cursor);
      assertThat(List.of(0, found.start(), cursor, found.end(), code.length())).as(code).isSorted();
      assertThat(session.inspect(code, cursor).map(Display::text))
          .as(code)
          .isNotEqualTo(Optional.of(""));
    }
  }

  private static String code(String typed) {
    return typed.replace("^", "").replace('¶', '\n');
  }
}
