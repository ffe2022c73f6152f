package dev.irefine.formats.xml;

import com.ctc.wstx.api.WstxInputProperties;
import dev.irefine.formats.text.XmlParsers;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;

/** Opens an XML parser that limits the expansion of entities and never opens another file. */
final class DocumentParser {
  private static final long FREE_EXPANSIONS = 100_000;

  private static final int PROLOG_CHARACTERS = 1 << 13;
  private static final Pattern INDENTED_DECLARATION =
      Pattern.compile("\\A(\\s+)(<\\?xml\\s[^>]*>)");
  private static final Pattern EXTERNAL_TYPE =
      Pattern.compile(
          "\\A((?:\\s|<\\?[^>]*>|<!--.*?-->)*+<!DOCTYPE\\s+[^\\s>\\[]+)(\\s+(?:SYSTEM|PUBLIC)(?:\\s+(?:\"[^\"]*\"|'[^']*')){1,2})",
          Pattern.DOTALL);

  private DocumentParser() {}

  static XMLStreamReader open(Reader text, long bytes) throws IOException, XMLStreamException {
    var start = new char[PROLOG_CHARACTERS];
    var fixed = new PushbackReader(text, start.length);
    fixed.unread(fixProlog(new String(start, 0, IOUtils.read(text, start))).toCharArray());
    return factory(bytes).createXMLStreamReader(fixed);
  }

  /**
   * Moves the XML declaration to the front, since pasted text often starts with an empty line. Also
   * blanks out the address of an external DTD, which is never read. Line numbers stay the same.
   */
  private static String fixProlog(String prolog) {
    return EXTERNAL_TYPE
        .matcher(INDENTED_DECLARATION.matcher(prolog).replaceFirst("$2$1"))
        .replaceFirst(type -> "$1" + type.group(2).replaceAll("\\S", " "));
  }

  /** The limit on entities grows with the document's size, so that large legitimate files pass. */
  private static XMLInputFactory factory(long size) {
    XMLInputFactory factory = XmlParsers.bounded();
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, true);
    factory.setProperty(WstxInputProperties.P_MAX_ENTITY_COUNT, FREE_EXPANSIONS + size);
    // If disabled, external entities would be dropped silently. The resolver refuses them instead.
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, true);
    factory.setXMLResolver(
        (publicId, systemId, base, namespace) -> {
          throw new Refusal(
              "load",
              "it has an entity that refers to another file, \"%s\". Such files are never read. Replace the entity with that file's text."
                  .formatted(systemId));
        });
    return factory;
  }
}
