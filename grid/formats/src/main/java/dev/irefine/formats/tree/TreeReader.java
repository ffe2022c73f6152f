package dev.irefine.formats.tree;

import dev.irefine.formats.text.LineRange;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Walks a document of JSON or XML. It refuses what is malformed, or nested past the limit. */
public interface TreeReader {
  /** Moves on. After the last of the document, it gives one more {@link Step#END}. */
  Step next();

  /** That of the present step. The items of a list have none, nor has the text of an element. */
  @Nullable String name();

  /** The cell of the present step, if that is a leaf. */
  @Nullable Object value();

  /** What the reader has come to. An element of XML is an object. */
  enum Step {
    OBJECT,
    LIST,
    VALUE,
    ATTRIBUTE,
    END;

    public boolean isLeaf() {
      return this == VALUE || this == ATTRIBUTE;
    }

    int depthChange() {
      return isLeaf() ? 0 : this == END ? -1 : 1;
    }
  }

  /** A language of documents. */
  @FunctionalInterface
  interface Syntax extends Serializable {
    TreeReader open(LineRange stretch);
  }
}
