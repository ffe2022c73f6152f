package dev.irefine.formats.xml;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextReader;
import dev.irefine.formats.tree.TreeEvent;
import dev.irefine.formats.tree.TreeReader;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML, keeping namespace prefixes in names. It skips empty attributes, and white space
 * between tags.
 */
final class XmlReader implements TreeReader {

  private final TextReader text;
  private final XMLStreamReader parser;
  private final Queue<TreeEvent> pending = new ArrayDeque<>();
  private final StringBuilder content = new StringBuilder();
  private TreeEvent event = TreeEvent.END;
  private int depth;

  /**
   * How many more characters of text and attributes are allowed. This bounds the expansion of
   * entities.
   */
  private long charactersLeft;

  XmlReader(LineRange range) {
    text = range.reader();
    charactersLeft = FileLimits.CELL_CHARACTERS + 10 * range.to();
    try {
      parser = DocumentParser.open(text, range.to());
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    } catch (XMLStreamException e) {
      throw explain(e);
    }
  }

  static boolean isSpace(TreeEvent event) {
    return event.step() == Step.VALUE && String.valueOf(event.value()).isBlank();
  }

  @Override
  public Step next() {
    do {
      event = nextEvent();
    } while (isSpace(event));
    return event.step();
  }

  /** The next event, including white space between tags. */
  TreeEvent nextEvent() {
    try {
      while (pending.isEmpty()) {
        text.startValue();
        take(parser.next());
      }
    } catch (XMLStreamException e) {
      throw explain(e);
    }
    return pending.remove();
  }

  @Override
  public @Nullable String name() {
    return event.name();
  }

  @Override
  public @Nullable Object value() {
    return event.value();
  }

  private void take(int kind) {
    switch (kind) {
      case XMLStreamConstants.START_ELEMENT -> open();
      case XMLStreamConstants.END_ELEMENT, XMLStreamConstants.END_DOCUMENT -> {
        endContent();
        depth--;
        pending.add(TreeEvent.END);
      }
      case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
        countCharacters(parser.getTextLength());
        content.append(parser.getTextCharacters(), parser.getTextStart(), parser.getTextLength());
        if (content.length() > FileLimits.CELL_CHARACTERS) {
          throw FileLimits.cellTooLong("on line " + line());
        }
      }
      default -> {} // Comments, instructions and the DTD hold no data.
    }
  }

  private void open() {
    if (++depth > FileLimits.NESTING) {
      throw FileLimits.nestedTooDeeply(line());
    }
    endContent();
    pending.add(new TreeEvent(Step.OBJECT, parser.getLocalName(), null));
    for (int i = 0; i < parser.getAttributeCount(); i++) {
      String name = parser.getAttributeLocalName(i);
      String value = parser.getAttributeValue(i);
      countCharacters(value.length());
      if (!value.isEmpty() && !name.equals("xmlns") && !name.startsWith("xmlns:")) {
        pending.add(new TreeEvent(Step.ATTRIBUTE, name, value));
      }
    }
  }

  private void countCharacters(int characters) {
    charactersLeft -= characters;
    if (charactersLeft < 0) {
      throw expandsTooFar();
    }
  }

  private static Refusal expandsTooFar() {
    return new Refusal(
        "load",
        "its entities expand past the limit for a file of its size. Replace them with their text.");
  }

  private void endContent() {
    String value = content.toString();
    content.setLength(0);
    if (!value.isEmpty()) {
      pending.add(new TreeEvent(Step.VALUE, null, value));
    }
  }

  private long line() {
    return text.lineInFile(parser.getLocation().getLineNumber());
  }

  private Refusal explain(XMLStreamException fault) {
    long line =
        text.lineInFile(fault.getLocation() == null ? 1 : fault.getLocation().getLineNumber());
    String cause = String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
    if (ExceptionUtils.indexOfType(fault, TextReader.Overlong.class) >= 0
        || cause.startsWith("Maximum attribute size")
        || cause.startsWith("Text size limit")) {
      return FileLimits.cellTooLong("on line " + line);
    } else if (cause.startsWith("Maximum entity")) {
      return expandsTooFar();
    }
    return new Refusal(
        "load",
        "the XML is malformed on line %s (%s). Correct it there, or check that it was saved whole."
            .formatted(line, cause.replaceFirst("\\.$", "")));
  }
}
