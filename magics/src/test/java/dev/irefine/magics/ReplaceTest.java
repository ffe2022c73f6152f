package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplaceTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.b.c       | --find . --with '$1\\'                        | a$1\\b$1\\c
          a.b A.B axb | --find a.b --with '$1\\' --ignore-case        | $1\\ $1\\ axb
          Éa éa       | --find é --with e --ignore-case               | ea ea
          St Stéph St | --find St --with Street --whole-words         | Street Stéph Street
          a/b/c       | --find '/b\\/' --with - --regex               | a-c
          1/2/3       | --find / --whole-words --with -               | 1/2/3
          31-01       | --find '(\\d+)-(\\d+)' --with '$2/$1' --regex | 01/31
          it's        | --find ''''                                   | its
          """)
  void textIsReadAsTextUnlessItIsCalledARegex(String cell, String options, String expected) {
    Notebook notebook = new Notebook(directory).load("v,n\n" + cell + ",1");
    notebook.run("%replace v " + options);
    assertThat(notebook.table().at("/rows/0/0").asText()).isEqualTo(expected);
  }

  @Test
  void numbersAndBlanksAreLeftAloneWithoutAWarning() {
    Notebook notebook = new Notebook(directory).load("v,n\n11,1\n,2\nx1,3");
    notebook.run("%transform v = value.toNumber()");
    assertThat(notebook.run("%replace v --find 1 --with 2").text())
        .contains("changed 1 cell")
        .doesNotContain("Warning");
    assertThat(notebook.table().at("/rows/0/0").isNumber()).isTrue();
  }

  @Test
  void anEmptyOrInvalidSearchIsRefused() {
    Notebook notebook = new Notebook(directory).load("v\nx");
    assertThat(notebook.refusal("%replace v --find ''")).contains("--find is empty");
    assertThat(notebook.refusal("%replace v --find ( --regex")).contains("Unclosed group");
  }
}
