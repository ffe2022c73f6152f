package dev.irefine.grid.format.xml;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Limits;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;

/** The JDK's parser, set to open no other file and to expand entities only so far. */
final class Parsers {
  private static final String IGNORE_EXTERNAL_DTD =
      "http://java.sun.com/xml/stream/properties/ignore-external-dtd";
  private static final long FREE_EXPANSIONS = 100_000;

  private static final int PROLOG_CHARACTERS = 1 << 13;
  private static final Pattern INDENTED_DECLARATION =
      Pattern.compile("\\A(\\s+)(<\\?xml\\s[^>]*>)");
  private static final Pattern EXTERNAL_TYPE =
      Pattern.compile(
          "\\A((?:\\s|<\\?[^>]*>|<!--.*?-->)*+<!DOCTYPE\\s+[^\\s>\\[]+)(\\s+(?:SYSTEM|PUBLIC)(?:\\s+(?:\"[^\"]*\"|'[^']*')){1,2})",
          Pattern.DOTALL);

  private Parsers() {}

  static XMLStreamReader open(Reader text, long bytes) throws IOException, XMLStreamException {
    var start = new char[PROLOG_CHARACTERS];
    var mended = new PushbackReader(text, start.length);
    mended.unread(mend(new String(start, 0, IOUtils.read(text, start))).toCharArray());
    return factory(bytes).createXMLStreamReader(mended);
  }

  /**
   * Moves a declaration to the front, where a paste often leaves an empty line. Blanks out the
   * address of an external DTD, or the parser would presume that it defines every unknown entity,
   * and drop those in attributes in silence. Lines keep their numbers.
   */
  private static String mend(String prolog) {
    return EXTERNAL_TYPE
        .matcher(INDENTED_DECLARATION.matcher(prolog).replaceFirst("$2$1"))
        .replaceFirst(type -> "$1" + type.group(2).replaceAll("\\S", " "));
  }

  /** The JDK's own limits are for a whole document, so a large and honest one would meet them. */
  private static XMLInputFactory factory(long size) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(IGNORE_EXTERNAL_DTD, true);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    // Switched off, external entities would vanish from the text in silence.
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, true);
    factory.setXMLResolver(
        (publicId, systemId, base, namespace) -> {
          throw new Refusal(
              "load",
              "it has an entity that stands for another file, \"%s\", and those are never read. Replace it with its text."
                  .formatted(systemId));
        });
    limit(factory, "entityExpansionLimit", FREE_EXPANSIONS + size);
    limit(factory, "entityReplacementLimit", FREE_EXPANSIONS + size);
    limit(factory, "totalEntitySizeLimit", Limits.CELL_CHARACTERS + 10 * size);
    limit(factory, "maxGeneralEntitySizeLimit", Integer.MAX_VALUE);
    limit(factory, "maxElementDepth", Limits.NESTING + 1);
    limit(factory, "elementAttributeLimit", Limits.COLUMNS);
    return factory;
  }

  private static void limit(XMLInputFactory factory, String name, long value) {
    factory.setProperty("jdk.xml." + name, Long.toString(Math.min(value, Integer.MAX_VALUE)));
  }
}
