package dev.irefine.workflow.operation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;

/**
 * A way to cut text into pieces. A splitter is part of a cache key, so it must have value equality.
 */
public sealed interface TextSplitter extends Serializable {
  /** Old recipes have the modes {@code plain} and {@code regex}, or none. */
  static TextSplitter read(JsonFields json) {
    List<String> modes = List.of("separator", "lengths", "plain", "regex");
    String mode =
        json.choice(
            "mode", modes, name -> name, json.has("fieldLengths") ? "lengths" : "separator");
    if (mode.equals("lengths")) {
      List<String> lengths = json.texts("fieldLengths");
      if (lengths.isEmpty() || !lengths.stream().allMatch(length -> length.matches("\\d{1,9}"))) {
        throw json.wrong("fieldLengths", "a list of one or more whole numbers, none below 0");
      }
      return new Lengths(lengths.stream().map(Integer::valueOf).toList());
    }
    String separator = json.text("separator");
    return mode.equals("regex") || json.flag("regex", false)
        ? new Matching(separator)
        : new Separator(separator);
  }

  /**
   * Makes the function that splits. Each thread needs its own.
   *
   * @param limit the most pieces to make, or 0 for any number
   * @param regexFlags those of {@link Pattern}, which OpenRefine's two splits set differently
   */
  Function<String, String[]> open(int limit, int regexFlags);

  /** Adds its fields to an operation's JSON. */
  ObjectNode writeTo(ObjectNode json);

  /** Words to follow "split": {@code at ","}. */
  String describe();

  /** Cuts at a literal text, or at each white space character if that is empty. */
  record Separator(String text) implements TextSplitter {
    @Override
    public Function<String, String[]> open(int limit, int regexFlags) {
      return cell -> StringUtils.splitByWholeSeparatorPreserveAllTokens(cell, text, limit);
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return json.put("mode", "separator").put("separator", text).put("regex", false);
    }

    @Override
    public String describe() {
      return "at \"" + text + '"';
    }
  }

  /**
   * Cuts at each match of a regular expression. With no limit, empty pieces at the end are dropped.
   */
  record Matching(String regex) implements TextSplitter {
    public Matching {
      try {
        Pattern.compile(regex);
      } catch (PatternSyntaxException e) {
        throw new Refusal(
            "split at /" + regex + "/",
            "it is not a regular expression ("
                + e.getDescription()
                + "). Put a backslash before a character that stands for itself.",
            e);
      }
    }

    @Override
    public Function<String, String[]> open(int limit, int regexFlags) {
      var pattern = new Regex(Pattern.compile(regex, regexFlags));
      return cell -> {
        try {
          return pattern.split(cell, limit);
        } catch (StackOverflowError e) {
          throw new Refusal(
              "split " + describe(),
              "a cell is too long for this regular expression. Write it more simply, such as [ab]* in place of (a|b)*.");
        }
      };
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return json.put("mode", "separator").put("separator", regex).put("regex", true);
    }

    @Override
    public String describe() {
      return "at /" + regex + "/";
    }
  }

  /**
   * Cuts fields of fixed lengths. A short cell gives empty pieces, and a long one loses its end.
   */
  record Lengths(List<Integer> lengths) implements TextSplitter {
    @Override
    public Function<String, String[]> open(int limit, int regexFlags) {
      return cell -> {
        var pieces = new String[lengths.size()];
        for (int i = 0, from = 0; i < pieces.length; i++) {
          pieces[i] = cell.substring(from, from + Math.min(lengths.get(i), cell.length() - from));
          from += pieces[i].length();
        }
        return pieces;
      };
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      lengths.forEach(json.put("mode", "lengths").putArray("fieldLengths")::add);
      return json;
    }

    @Override
    public String describe() {
      return "into lengths " + Words.list(lengths);
    }
  }
}
