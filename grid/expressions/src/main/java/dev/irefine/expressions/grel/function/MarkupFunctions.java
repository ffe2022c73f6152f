package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/** HTML and XML, through jsoup, which fetches nothing and expands no external entity. */
final class MarkupFunctions {
  private static final String HTML = "'<p id=\"x\">Tea <b>now</b></p>'.parseHtml()";
  private static final String XML = "'<a n=\"1\"><b>x</b></a>'.parseXml()";
  private static final ParameterType<Element> ELEMENT =
      ParameterType.instance("an element, such as parseHtml().select(\"p\")[0]", Element.class);
  private static final ParameterType<Evaluator> SELECTOR =
      ParameterType.prepared(
          "a CSS selector", value -> value instanceof String css ? QueryParser.parse(css) : null);

  static final List<FunctionDefinition> ALL =
      List.of(
          function("parseHtml(string)", "Reads HTML as a browser does.")
              .example("'<p>a<p>b'.parseHtml().select('p').length()", "2")
              .as(STRING, Jsoup::parse),
          function("parseXml(string)", "Reads XML.")
              .example(XML + ".select('b').length()", "1")
              .as(STRING, xml -> Jsoup.parse(xml, "", Parser.xmlParser())),
          function("select(element, selector)", "The elements that a CSS selector finds.")
              .example(HTML + ".select('p > b')[0]", "<b>now</b>")
              .needs("a valid CSS selector")
              .as(ELEMENT, SELECTOR, Element::select),
          function("parent(element)", "The element around this one, or null.")
              .example(HTML + ".select('b')[0].parent().htmlAttr('id')", "x")
              .as(ELEMENT, Element::parent),
          function(
                  "htmlAttr(element, name)",
                  "The value of an attribute, or the empty string if the element has none.")
              .example(HTML + ".select('p')[0].htmlAttr('id')", "x")
              .as(ELEMENT, STRING, Element::attr),
          function("xmlAttr(element, name)", "Another name for htmlAttr.")
              .example(XML + ".select('a')[0].xmlAttr('n')", "1")
              .as(ELEMENT, STRING, Element::attr),
          function("htmlText(element)", "All the text inside, with white space tidied.")
              .example(HTML + ".htmlText()", "Tea now")
              .as(ELEMENT, Element::text),
          function("xmlText(element)", "Another name for htmlText.")
              .example(XML + ".xmlText()", "x")
              .as(ELEMENT, Element::text),
          function("ownText(element)", "The text that is not inside a child element.")
              .example(HTML + ".select('p')[0].ownText()", "Tea")
              .as(ELEMENT, Element::ownText),
          function("wholeText(element)", "All the text inside, with white space as it was.")
              .example(HTML + ".wholeText()", "Tea now")
              .as(ELEMENT, Element::wholeText),
          function("scriptText(element)", "The contents of scripts, styles and comments.")
              .example("'<script>n = 1</script>'.parseHtml().scriptText()", "n = 1")
              .as(ELEMENT, Element::data),
          function("innerHtml(element)", "The HTML inside the element, with its tags.")
              .example(HTML + ".select('p')[0].innerHtml()", "Tea <b>now</b>")
              .as(ELEMENT, Element::html),
          function("innerXml(element)", "The XML of the child elements, one to a line.")
              .example(XML + ".select('a')[0].innerXml()", "<b>x</b>")
              .as(ELEMENT, element -> element.children().outerHtml()));

  private MarkupFunctions() {}
}
