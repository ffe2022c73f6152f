package dev.irefine.formats;

import static dev.irefine.formats.csv.CsvFormat.ESCAPE;
import static dev.irefine.formats.csv.CsvFormat.QUOTE;
import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The separator, padding, quote and escape of a file, as they are found and as they are given. */
class DialectTest extends Loads {
  private static final List<String> PEOPLE =
      List.of("id|name|town", "1|Lane, Ada|Leeds", "2|Moss, Ben|York");

  /** More lines than are sniffed. */
  private static final String LONG = "id,title,year\n" + "1,Plain,1990\n".repeat(400);

  @Test
  void paddingAroundSeparatorsIsNoPartOfTheCells() {
    LoadResult padded =
        load("t.csv", "id, name, town\n1, \"Lane, Ada\", \"Leeds\"\n2,  \"Moss, Ben\", York\n");
    assertThat(lines(padded)).isEqualTo(PEOPLE);
    assertThat(padded.summary()).isEqualTo("CSV, separator \", \", UTF-8");
    assertThat(read("id | name      | town\n1  | Lane, Ada | Leeds\n2  | Moss, Ben | York\n"))
        .isEqualTo(PEOPLE);
    assertThat(read("x  y\n 1.5   2\n10.5  3\n")).containsExactly("x|y", "1.5|2", "10.5|3");
  }

  @Test
  void straySpacesAreKeptForTheUserToClean() {
    assertThat(read("id,name\n1, Ada\n2, Ben \n")).containsExactly("id|name", "1| Ada", "2| Ben ");
    assertThat(read(" id , name \n1, Ada \n2,Ben\n3,Cy\n")).contains("1| Ada ");
  }

  @Test
  void singleQuotesAreToldFromApostrophes() {
    LoadResult quoted =
        load("t.csv", "'id','name','town'\n'1','Lane, Ada','Leeds'\n'2','Moss, Ben','York'\n");
    assertThat(lines(quoted)).isEqualTo(PEOPLE);
    assertThat(quoted.summary()).isEqualTo("CSV, separator \",\", quote \"'\", UTF-8");
    assertThat(read("town,n\n's-Hertogenbosch,1\nSt Albans',2\n"))
        .containsExactly("town|n", "'s-Hertogenbosch|1", "St Albans'|2");
    assertThat(read("word,n\n'tis',1\nis,2\nwas,3\n")).contains("'tis'|1");
  }

  @Test
  void backslashesEscapeOnlyWhereTheFileShowsIt() {
    LoadResult escaped = load("t.csv", "\"id\",\"note\"\n\"1\",\"a \\\"big\\\", red box\"\n");
    assertThat(lines(escaped)).containsExactly("id|note", "1|a \"big\", red box");
    assertThat(escaped.summary()).isEqualTo("CSV, separator \",\", escape backslash, UTF-8");
    assertThat(read("id\tnote\n1\t\\N\n2\ttwo\\\nlines\n3\ta\\\tb \\\\ c\n"))
        .containsExactly("id|note", "1|", "2|two\nlines", "3|a\tb \\ c");
    assertThat(read("path,n\n\"C:\\data\\\",1\nC:\\new\\,2\n\\\\host\\temp,3\n"))
        .containsExactly("path|n", "C:\\data\\|1", "C:\\new\\|2", "\\\\host\\temp|3");
  }

  @Test
  void quotesThatNothingEscapesAreTextInsideQuotes() {
    assertThat(read("\"id\",\"note\"\n\"1\",\"a \"big\" box, red\"\n\"2\",\"12\" pipe\"\n"))
        .containsExactly("id|note", "1|a \"big\" box, red", "2|12\" pipe");
    assertThat(read("id,title\n1,\"War\" and \"Peace\"\n2,Emma\n"))
        .contains("1|\"War\" and \"Peace\"");
  }

  @Test
  void strayQuotesDoNotSwallowRows() {
    assertThat(
            read("id\ttitle\tyear\n1\t\"Open only\t1991\n2\tMiddle\t1992\n3\tVinyl 12\"\t1993\n"))
        .containsExactly(
            "id|title|year", "1|\"Open only|1991", "2|Middle|1992", "3|Vinyl 12\"|1993");
    assertThat(read("name,town,n\nAda,Leeds,1\nBen,\",2\nCy,\",3\n"))
        .containsExactly("name|town|n", "Ada|Leeds|1", "Ben|\"|2", "Cy|\"|3");
  }

  @Test
  void lineBreaksInQuotesStayInTheirCell() {
    assertThat(read("id,note,n\n1,\"one, two\nthree, four\",5\n2,x,6\n"))
        .containsExactly("id|note|n", "1|one, two\nthree, four|5", "2|x|6");
    assertThat(read("name,letter\nAda,\"Dear Ben\nhello, there\"\n")).hasSize(2);
  }

  @Test
  void strayQuotesAmongProperOnesAreRefused() {
    assertThat(reason(() -> read("sku,name,\"note\nA1,\"Bolt, long\",new\nA2,Nut,old\n")))
        .startsWith("the quote that opens on line 1 ");
    assertThat(reason(() -> read("a,b\n1,x\n2,\"open\n3,\"y\"\n")))
        .contains("line 3 ", "--quote none");
  }

  @Test
  void strayQuotesFurtherDownAreRefusedUntilTheQuoteIsGiven() {
    String text = LONG + "2,\"Open,1991\n3,Vinyl 12\",1992\n";
    assertThat(reason(() -> lastRow(text, DEFAULT)))
        .contains("line 402 ", "--quote none", "--quote '\"'");
    assertThat(lastRow(text, DEFAULT.with(QUOTE, "none")))
        .containsExactly("3", "Vinyl 12\"", "1992");
    assertThat(lastRow(text, DEFAULT.with(QUOTE, "\"")))
        .containsExactly("2", "Open,1991\n3,Vinyl 12", "1992");
  }

  @Test
  void properQuotesFarBelowStrayOnesAreRefused() {
    String text = LONG.replaceFirst("Plain", "\"Open") + "2,\"Lane, Ada\",1991\n";
    assertThat(reason(() -> lastRow(text, DEFAULT))).contains("--quote none");
  }

  @Test
  void aFirstEscapedQuoteFurtherDownIsFound() {
    assertThat(lastRow(LONG + "2,\"a \\\"big\\\", red box\",1991\n", DEFAULT))
        .containsExactly("2", "a \"big\", red box", "1991");
  }

  @Test
  void commasInValuesAreNoSeparators() {
    assertThat(read("price, net;weight, kg\n1,5;2,5\n3,25;4,0\n"))
        .containsExactly("price, net|weight, kg", "1,5|2,5", "3,25|4,0");
    assertThat(read("name\nLane, Ada\nMoss, Ben\nNye, Cy\n"))
        .containsExactly("name", "Lane, Ada", "Moss, Ben", "Nye, Cy");
    assertThat(read("price\n1,5\n2,25\n")).containsExactly("price", "1,5", "2,25");
    assertThat(read("full name\nAda Lane\nBen Moss\n"))
        .containsExactly("full name", "Ada Lane", "Ben Moss");
  }

  @Test
  void aTieBetweenSeparatorsIsRefused() {
    assertThat(reason(() -> read("a,b;c\nd,e;f\n")))
        .endsWith("Give --separator \",\" or --separator \";\".");
  }

  @Test
  void givenDialectsAreReadInAnyEncoding() {
    String text = "id→:name→:town\n1→:~Lane, Ada~→:Le^eds\n2→:Moss, Ben→:~Yo^~rk~\n";
    LoadOptions options = DEFAULT.separator("→:").with(QUOTE, "~").with(ESCAPE, "^");
    for (String encoding : List.of("UTF-8", "UTF-16BE", "EUC-JP")) {
      assertThat(
              lines(
                  load(
                      write("t.csv", text.getBytes(Charset.forName(encoding))),
                      options.encoding(encoding))))
          .containsExactly("id|name|town", "1|Lane, Ada|Le^eds", "2|Moss, Ben|Yo~rk");
    }
    assertThat(read("id||name||town\n1||Lane, Ada||Leeds\n2||Moss, Ben||York\n")).isEqualTo(PEOPLE);
  }

  @Test
  void theMarkThatEndsADosFileIsNoRow() {
    assertThat(read("a,b\r\n1,2\r\n\u001a")).containsExactly("a|b", "1|2");
  }

  @Test
  void rareSeparatorsAreFoundWhereNoUsualOneFits() {
    assertThat(read("name~age\nAda~36\nBen~41\n")).containsExactly("name|age", "Ada|36", "Ben|41");
    assertThat(read("name^town\nAda^Ely\nBen^Rye\n")).startsWith("name|town", "Ada|Ely");
    assertThat(read("a b\n1,5 2,5\n3,25 4,5\n7,5 1,75\n")).startsWith("a|b", "1,5|2,5");
    assertThat(read("formula\nx^2\ny^3\n")).containsExactly("formula", "x^2", "y^3");
    assertThat(read("x^2\ny^3\nz^4\n")).endsWith("z^4");
    assertThat(read("~5 kg\n~7 kg\n~9 kg\n")).endsWith("~9 kg");
  }

  @Test
  void paddingOnBothSidesOfQuotedNamesIsRemovedFromTheCellsToo() {
    assertThat(read("\"time\" ; \"mass\"\n4,5 ; 2,25\n3,5 ; 1,75\n"))
        .containsExactly("time|mass", "4,5|2,25", "3,5|1,75");
  }

  private List<String> read(String text) {
    return lines(load("t.csv", text));
  }

  private List<Object> lastRow(String text, LoadOptions options) {
    var rows =
        TestGrids.rows(Imports.loadText(TestEngines.withBlockRows(300), text, options).grid());
    return rows.get(rows.size() - 1);
  }
}
