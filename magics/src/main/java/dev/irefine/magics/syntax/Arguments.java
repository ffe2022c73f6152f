package dev.irefine.magics.syntax;

import static java.util.Objects.requireNonNull;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.text.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one magic, checked against its signature.
 *
 * @param given the options in the order written
 * @param body the expression or the text of the cell, or null if there is none
 */
public record Arguments(
    Signature signature, List<Word> operands, List<Given> given, @Nullable String body) {

  public static Arguments parse(
      Signature signature, Statement.Invocation call, Map<String, @Nullable Object> parameters) {
    MagicLine line = MagicLine.split(call.line(), parameters);
    var operands = new ArrayList<Word>();
    var given = new ArrayList<Given>();
    List<Word> open = operands;
    for (Word word : line.words()) {
      if (word.isOption()) {
        open = new ArrayList<>();
        given.add(new Given(signature.require(word.text()), open));
      } else {
        open.add(word);
      }
    }
    var arguments =
        new Arguments(signature, operands, given, signature.bodyOf(line.expression(), call.body()));
    arguments.check();
    return arguments;
  }

  public String operand(int index) {
    return operands.get(index).text();
  }

  public List<String> operandTexts() {
    return operands.stream().map(Word::text).toList();
  }

  /** The body of a magic whose signature demands one. */
  public String requiredBody() {
    return requireNonNull(body);
  }

  public boolean has(Option option) {
    return given.stream().anyMatch(one -> one.option.equals(option));
  }

  /** The values of every occurrence of an option. */
  public List<Word> words(Option option) {
    return given.stream()
        .filter(one -> one.option.equals(option))
        .flatMap(one -> one.values.stream())
        .toList();
  }

  public List<String> texts(Option option) {
    return words(option).stream().map(Word::text).toList();
  }

  public Optional<String> text(Option option) {
    return texts(option).stream().findFirst();
  }

  public String required(Option option) {
    return text(option).orElseThrow(() -> misuse("it needs " + option.usage() + "."));
  }

  public Optional<Long> number(Option option, long least, long most) {
    return text(option).map(text -> number(option.name(), text, least, most));
  }

  /** Reads a whole number between two bounds; {@code what} names it in the refusal. */
  public long number(String what, String text, long least, long most) {
    Long number = Numbers.parse(text) instanceof Long whole ? whole : null;
    if (number != null && number >= least && number <= most) {
      return number;
    }
    String range =
        most >= Integer.MAX_VALUE && (number == null || number < least)
            ? "of " + least + " or more"
            : "from " + least + " to " + Words.number(most);
    throw misuse(what + " takes a whole number " + range + ", not \"" + text + "\".");
  }

  /** The constant that an option names, in lower case and with dashes. */
  public <E extends Enum<E>> Optional<E> choice(Option option, Class<E> type) {
    return text(option).map(text -> choice(option.name(), text, type));
  }

  public <E extends Enum<E>> E choice(String what, String text, Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> names = constants.stream().map(Word::keyword).toList();
    if (!names.contains(text)) {
      throw misuse(what + " takes one of " + String.join(", ", names) + ", not \"" + text + "\".");
    }
    return constants.get(names.indexOf(text));
  }

  /** The error for a magic that was written wrongly. It points to the magic's help. */
  public Refusal misuse(String reason) {
    return signature.misuse(reason);
  }

  private void check() {
    var seen = new HashSet<Option>();
    for (Given one : given) {
      if (!one.option.values().accepts(one.values.size())) {
        String hint =
            one.values.isEmpty()
                ? ""
                : " Other arguments go before the options, and a value with spaces goes in quotes.";
        throw misuse(
            one.option.name()
                + " has "
                + Words.count(one.values.size(), "value")
                + ", but is written "
                + one.option.usage()
                + "."
                + hint);
      } else if (!seen.add(one.option) && !one.option.repeatable()) {
        throw misuse(one.option.name() + " is given twice. Give it once.");
      }
    }
    if (!signature.operands().accepts(operands.size())) {
      String hint = operands.size() > 1 ? " A name with spaces goes in quotes." : "";
      throw misuse(
          "it has "
              + Words.count(operands.size(), "argument")
              + ", but is written "
              + signature.usage()
              + "."
              + hint);
    }
  }

  /** One occurrence of an option. */
  public record Given(Option option, List<Word> values) {}
}
