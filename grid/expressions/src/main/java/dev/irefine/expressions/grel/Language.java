package dev.irefine.expressions.grel;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Locale;

/** What an expression is written in, which a prefix says in any case. With none it is GREL. */
public enum Language {
  GREL("grel:", "gel:"),
  PYTHON("jython:"),
  /** Known only so as to be refused by name. */
  CLOJURE("clojure:");

  private final ImmutableList<String> prefixes;

  Language(String... prefixes) {
    this.prefixes = ImmutableList.copyOf(prefixes);
  }

  /** It reads no further than the prefix. */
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
