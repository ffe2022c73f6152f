package dev.irefine.formats.tree;

import dev.irefine.formats.text.LineRange;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A pull parser for JSON or XML. It refuses a document that is malformed or nested too deeply. */
public interface TreeReader {
  /** Moves to the next step. At the end of the document, it returns one extra {@link Step#END}. */
  Step next();

  /**
   * The name of the current step. It is null for the items of a list and for the text of an
   * element.
   */
  @Nullable String name();

  /** The value of the current step, if that is a leaf. */
  @Nullable Object value();

  /** The kinds of parser event. An XML element is an object. */
  enum Step {
    OBJECT,
    LIST,
    VALUE,
    ATTRIBUTE,
    END;

    public boolean isLeaf() {
      return this == VALUE || this == ATTRIBUTE;
    }

    public int depthChange() {
      return isLeaf() ? 0 : this == END ? -1 : 1;
    }
  }

  /** Opens a reader for one syntax, such as JSON. */
  @FunctionalInterface
  interface Syntax extends Serializable {
    TreeReader open(LineRange range);
  }
}
