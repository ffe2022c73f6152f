package dev.irefine.formats.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.formats.source.Source;

/** The start of a text, read without detecting its encoding. */
public final class TextPrefix {
  private static final int BYTES = 1 << 12;

  private TextPrefix() {}

  /** The first ASCII of a source in any encoding, without leading space or a byte-order mark. */
  public static String of(Source source) {
    return new String(source.readUpTo(0, BYTES), ISO_8859_1)
        .replace("\0", "")
        .replaceFirst("^(?:\u00EF\u00BB\u00BF|\u00FF\u00FE|\u00FE\u00FF)", "")
        .stripLeading();
  }
}
