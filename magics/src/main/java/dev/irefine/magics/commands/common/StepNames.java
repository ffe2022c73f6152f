package dev.irefine.magics.commands.common;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import java.util.List;
import java.util.Objects;

/** Resolves the numbers and labels that users give for steps, and names steps in messages. */
public final class StepNames {
  private StepNames() {}

  /** The number of the step that a word names. The word is a number or a label. */
  public static int number(History history, String word) {
    if (word.matches("\\d{1,9}")) {
      return Integer.parseInt(word);
    }
    List<String> labels =
        history.steps().stream().map(step -> step.call().label()).filter(Objects::nonNull).toList();
    return history
        .labelled(word)
        .orElseThrow(
            () ->
                new Refusal(
                    "find step \"" + word + "\"",
                    "no step has that label. "
                        + Suggestions.suggest(word, labels, "%history lists the steps.")));
  }

  /** The number that a word names, which must lie between two bounds. */
  public static int within(History history, String word, int first, int last, String action) {
    int number = number(history, word);
    if (number < first || number > last) {
      String choice =
          first > last
              ? "none would do"
              : first == last
                  ? "only " + first + " would do"
                  : "give one from " + first + " to " + last;
      throw new Refusal(
          action + " " + word,
          describePosition(history) + ", so " + choice + ". %history lists them.");
    }
    return number;
  }

  public static String describePosition(History history) {
    int undone = history.undone().size();
    return Words.count(history.position(), "step")
        + (history.position() == 1 ? " is" : " are")
        + " applied"
        + (undone == 0 ? "" : " and " + undone + " undone");
  }

  public static String name(History history, int number) {
    return name(history.step(number), number);
  }

  public static String name(Step step, int number) {
    return "step " + number + " (" + step.operation().title().replace("\"", "") + ")";
  }
}
