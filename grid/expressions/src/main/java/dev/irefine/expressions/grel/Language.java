package dev.irefine.expressions.grel;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Locale;

/** The language of an expression, given by a case-insensitive prefix. With no prefix it is GREL. */
public enum Language {
  GREL("grel:", "gel:"),
  PYTHON("jython:"),
  /** Not supported. It is recognised so that the refusal can name it. */
  CLOJURE("clojure:");

  private final ImmutableList<String> prefixes;

  Language(String... prefixes) {
    this.prefixes = ImmutableList.copyOf(prefixes);
  }

  /** The language that the prefix names. The rest of the source is not checked. */
  public static Language of(String source) {
    return Arrays.stream(values())
        .filter(language -> language.prefixIn(source) > 0)
        .findFirst()
        .orElse(GREL);
  }

  /** The text without this language's prefix. */
  String strip(String source) {
    return source.substring(prefixIn(source));
  }

  private int prefixIn(String source) {
    String start = source.substring(0, source.indexOf(':') + 1).toLowerCase(Locale.ROOT);
    return prefixes.contains(start) ? start.length() : 0;
  }
}
