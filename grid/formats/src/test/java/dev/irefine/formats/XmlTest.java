package dev.irefine.formats;

import static dev.irefine.formats.spi.LoadOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.formats.spi.LoadResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class XmlTest extends Loads {
  @Test
  void repeatedElementsAreTheRecords() {
    LoadResult loaded =
        load(
            "feed",
            """

        <?xml version="1.0"?>
        <rss xmlns:dc="urn:dc"><channel>
          <title>News</title>
          <item id="007"><title>A &amp; <![CDATA[<B>]]></title><dc:by>x</dc:by><dc:by>y</dc:by><note/></item>
          <!-- gone -->
          <item id="2" title="own"><title xml:lang="en"> C </title></item>
        </channel></rss>""");
    assertThat(loaded.summary()).isEqualTo("XML, records at /rss/channel/item, UTF-8");
    assertThat(lines(loaded))
        .containsExactly(
            "id|title|dc:by|note|title2|title.xml:lang",
            "007|A & <B>|x|||",
            "||y|||",
            "2| C |||own|en");
    assertThat(loaded.notes()).anyMatch(note -> note.contains("such as /rss/channel/title"));
  }

  @Test
  void aLoneRecordHasTheColumnsThatSeveralWould() {
    assertThat(lines(load("t.xml", "<all v='1'><b><id>1</id><by>x</by><by>y</by></b></all>")))
        .containsExactly("id|by", "1|x", "|y");
    assertThat(lines(load("t.xml", "<all><b>x</b><b>y</b></all>"))).containsExactly("b", "x", "y");
  }

  @Test
  void theEncodingIsTheDeclaredOneUnlessThatOrTheBytesSayUnicode() {
    String text = "<?xml version=\"1.0\" encoding=\"%s\"?><a><b>café 5 €</b><b>thé</b></a>";
    for (List<String> saved :
        List.of(
            List.of("ISO-8859-15", "ISO-8859-15"),
            List.of("ISO-8859-1", "windows-1252"),
            List.of("ISO-8859-1", "UTF-8"),
            List.of("UTF-8", "UTF-16"),
            List.of("UTF-16", "UTF-8"))) {
      byte[] bytes = text.formatted(saved.get(0)).getBytes(Charset.forName(saved.get(1)));
      assertThat(lines(load(write("t.xml", bytes)))).containsExactly("b", "café 5 €", "thé");
    }
  }

  @Test
  void theRowsOfALoneRecordAreNotPassedOffAsRecords() {
    LoadResult loaded = load("t.xml", "<r><id>1</id><n>a</n><id>2</id><id>3</id><n>c</n></r>");
    assertThat(lines(loaded)).containsExactly("id|n", "1|a", "2|c", "3|");
    assertThat(loaded.notes()).singleElement().asString().contains("may not belong together");
  }

  @Test
  void textWithMarkupInItIsOneCell() {
    String text =
        """
        <r><i><n>1</n><t lang="en">The <b>very <i>best</i></b> in <a href="u">town</a>.</t></i>
        <i><n>2</n><t><b>H</b> <sub>2</sub>O<br/>ice</t></i>
        <i>stray<n>3</n><t>plain</t></i></r>""";
    assertThat(lines(load("t.xml", text)))
        .containsExactly(
            "n|t.lang|t|t.a.href|i",
            "1|en|The very best in town.|u|",
            "2||H 2O\nice||",
            "3||plain||stray");
    assertThat(lines(load("t.xml", "<r><p>a <b>b</b> c</p><p>d</p></r>")))
        .containsExactly("p", "a b c", "d");
  }

  @Test
  void textThatIsAllMarkupJoinsTheOtherTexts() {
    String text =
        """
        <r><i><n>1</n><t><b>x</b></t><by><b>y</b></by></i>
        <i><n>2</n><t><b>p</b> <b>q</b></t></i>
        <i><n>3</n><t>a <b>b</b> c</t></i></r>""";
    assertThat(lines(load("t.xml", text)))
        .containsExactly("n|t|by.b", "1|x|y", "2|p q|", "3|a b c|");
    assertThat(lines(load("t.xml", "<r><p><b>d</b></p><p>a <b>b</b> c</p><p>e</p></r>")))
        .containsExactly("p", "d", "a b c", "e");
  }

  @Test
  void noOtherFileIsEverRead() {
    String secret = write("secret.txt", "hidden").toUri().toString();
    String types = write("t.dtd", "<!ENTITY e 'hidden'>").toUri().toString();
    assertThat(
            reason(
                () ->
                    load("t.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM '" + secret + "'>]><a>&e;</a>")))
        .contains("refers to another file");
    assertThat(
            reason(
                () ->
                    load(
                        "t.xml",
                        "<!DOCTYPE a [<!ENTITY % p SYSTEM '" + types + "'>%p;]><a>&e;</a>")))
        .contains("refers to another file");
    String typed = "<!DOCTYPE a SYSTEM '" + types + "'>";
    assertThat(reason(() -> load("t.xml", typed + "<a>x&e;</a>")))
        .doesNotContain("hidden")
        .contains("line 1");
    assertThat(reason(() -> load("t.xml", typed + "<a b='x&e;'/>")))
        .doesNotContain("hidden")
        .contains("line 1");
    assertThat(lines(load("t.xml", typed + "<a><b>x</b></a>"))).containsExactly("b", "x");
  }

  @Test
  void aFilesOwnEntitiesExpandButNotWithoutEnd() {
    Engine usual = Engine.start(TestEngines.settings());
    Path many =
        write(
            "t.xml",
            "<!DOCTYPE a [<!ENTITY n 'noun'>]><a>" + "<b>&n;</b>".repeat(120_000) + "</a>");
    assertThat(Imports.load(usual, many, DEFAULT).grid().rows().count()).isEqualTo(120_000);
    String laughs =
        IntStream.range(1, 12)
            .mapToObj(i -> "<!ENTITY e%s '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(10)))
            .collect(Collectors.joining());
    assertThat(
            reason(
                () -> load("t.xml", "<!DOCTYPE a [<!ENTITY e0 'ha'>" + laughs + "]><a>&e11;</a>")))
        .startsWith("its entities expand past the limit");
    String wide = "<!DOCTYPE a [<!ENTITY e '" + "x".repeat(100_000) + "'>]>";
    assertThat(reason(() -> load("t.xml", wide + "<a>" + "<b c='&e;'/>".repeat(999) + "</a>")))
        .startsWith("its entities expand past the limit");
  }

  @Test
  void faultsAndLimitsAreNamed() {
    assertThat(reason(() -> load("t.xml", "<a>\n<b>R & D</b></a>")))
        .startsWith("the XML is malformed on line 2 (");
    assertThat(reason(() -> load("t.xml", "<a>".repeat(100_000)))).contains("limit of 200 levels");
    String huge = "x".repeat(17_000_000);
    for (String text : List.of("<a>%s</a>", "<a b='%s'/>", "<a><![CDATA[%s]]></a>")) {
      assertThat(reason(() -> load("t.xml", text.formatted(huge))))
          .contains("16,000,000 characters");
    }
    assertThat(reason(() -> load("t.csv", "<!DOCTYPE html>\n<html><body>Log in<br>")))
        .startsWith("it is a web page");
  }
}
