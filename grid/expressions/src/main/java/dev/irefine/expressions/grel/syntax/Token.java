package dev.irefine.expressions.grel.syntax;

/**
 * @param value what a literal stands for, or else the token's text
 */
record Token(Kind kind, Object value, SourceRange span) {
  enum Kind {
    LITERAL,
    NAME,
    SYMBOL,
    END
  }

  boolean is(String symbol) {
    return kind == Kind.SYMBOL && value.equals(symbol);
  }

  String text() {
    return value.toString();
  }
}
