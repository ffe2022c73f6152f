package dev.irefine.magics.syntax;

import java.util.List;
import java.util.Optional;

/** What a magic takes. Parsing, help and completion all come from this. */
public record Signature(String name, Shape operands, List<Option> options, Body body) {

  public Optional<Option> option(String optionName) {
    return options.stream().filter(option -> option.name().equals(optionName)).findFirst();
  }

  public String usage() {
    String start = ("%" + name + " " + operands.text()).strip();
    return switch (body) {
      case EXPRESSION -> start + " = GREL";
      case OPTIONAL_EXPRESSION -> start + " [= GREL]";
      case NONE, TEXT -> start;
    };
  }

  /** What a magic takes beside its arguments. */
  public enum Body {
    NONE,
    /** After a lone {@code =}, or as the body of the cell. */
    EXPRESSION,
    OPTIONAL_EXPRESSION,
    /** The body of the cell, if it is written with {@code %%}. */
    TEXT
  }
}
