package dev.irefine.formats.text;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.irefine.formats.error.FileLimits;
import javax.xml.stream.XMLInputFactory;
import org.codehaus.stax2.XMLInputFactory2;

/** Woodstox, with a limit on all that it buffers. It reads no DTD unless a caller allows that. */
public final class XmlParsers {
  private XmlParsers() {}

  public static XMLInputFactory bounded() {
    var factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // A lazy parser reports faults later, and unchecked.
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, FileLimits.NESTING + 1);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTES_PER_ELEMENT, FileLimits.COLUMNS);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, FileLimits.CELL_CHARACTERS);
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, 2 * FileLimits.CELL_CHARACTERS);
    return factory;
  }
}
