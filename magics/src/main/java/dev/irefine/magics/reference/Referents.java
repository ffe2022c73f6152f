package dev.irefine.magics.reference;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the numbers in a statement, such as {@code %undo 2} or {@code %edit 3}, stood for when it
 * ran. Steps and rows are known by their content, so this still holds in a later kernel.
 *
 * @param steps a digest of each step of the history
 * @param position how many of them were applied
 * @param rowCount how many rows there were, if the statement names one
 * @param rowSteps how many steps there were, up to the last that changed the rows
 * @param row the row that the statement names, if it names one
 */
public record Referents(
    List<String> steps, int position, long rowCount, int rowSteps, @Nullable RowName row) {
  private static final int DIGEST_LENGTH = 8;

  /** Records what some references mean in a project. */
  public static Referents of(List<NumberedReference> references, Project project) {
    History history = project.history();
    NumberedReference first = references.get(0);
    long rows = first.isRow() ? history.grid().rows().count() : 0;
    RowName row =
        first.number() <= rows && first.isRow()
            ? RowNamer.name(project, first.number() - 1, "")
            : null;
    return new Referents(digests(history), history.position(), rows, rowSteps(history), row);
  }

  public static Referents read(JsonFields json) {
    RowName row = null;
    if (json.has("row")) {
      var key = new LinkedHashMap<String, String>();
      json.fields("row").json().forEachEntry((column, label) -> key.put(column, label.asText()));
      row = new RowName(key, json.wholeNumber("nth"), json.wholeNumber("below"));
    }
    return new Referents(
        json.texts("steps"),
        json.integer("position"),
        json.wholeNumber("rowCount"),
        json.integer("rowSteps"),
        row);
  }

  public ObjectNode toJson() {
    ObjectNode json =
        JsonFields.object()
            .put("position", position)
            .put("rowCount", rowCount)
            .put("rowSteps", rowSteps);
    if (row != null) {
      row.key().forEach(json.putObject("row")::put);
      json.put("nth", row.nth()).put("below", row.below());
    }
    return json.set("steps", JsonFields.array(steps));
  }

  /**
   * The call with the numbers that its steps and rows have in a project now. Refuses if one is
   * gone.
   */
  public Invocation follow(Invocation call, List<NumberedReference> references, Project project) {
    History history = project.history();
    Invocation followed = call;
    for (NumberedReference reference : references) {
      boolean isLast = reference.word() < 0;
      long meant = isLast ? position : reference.number();
      long now =
          reference.isRow() ? rowNow(meant, history) : stepNow((int) meant, digests(history));
      if (now == 0) {
        throw new Refusal(
            "run " + call.firstLine(),
            "%s %s is no longer the one that this line was written for, which has been changed or removed. Delete the line, or write it anew."
                .formatted(reference.isRow() ? "row" : "step", meant));
      } else if (now != (isLast ? history.position() : meant)) {
        followed = reference.renumber(followed, now);
      }
    }
    return followed;
  }

  /** The present number of a step, or 0 if it is gone or cannot be told from an equal one. */
  private int stepNow(int number, List<String> now) {
    if (number < 1 || number > steps.size()) {
      return number;
    } else if (number <= now.size() && steps.subList(0, number).equals(now.subList(0, number))) {
      return number;
    }
    String step = steps.get(number - 1);
    int[] places = IntStream.range(0, now.size()).filter(i -> now.get(i).equals(step)).toArray();
    if (places.length == Collections.frequency(steps, step)) {
      return places[Collections.frequency(steps.subList(0, number - 1), step)] + 1;
    }
    boolean isEditedInPlace = steps.size() == now.size() && !steps.contains(now.get(number - 1));
    return isEditedInPlace ? number : 0;
  }

  /** The present number of a row, or 0 if it is gone or cannot be told from others. */
  private long rowNow(long number, History history) {
    boolean isSameOrder =
        rowCount == history.grid().rows().count()
            && rowSteps == rowSteps(history)
            && steps.stream()
                .limit(rowSteps)
                .toList()
                .equals(digests(history).subList(0, rowSteps));
    if (row == null || isSameOrder) {
      return number;
    }
    try {
      return row.find(history.grid()) + 1;
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      return 0;
    }
  }

  private static int rowSteps(History history) {
    int number = history.position();
    while (number > 0
        && history.at(number).grid().rows().equals(history.at(number - 1).grid().rows())) {
      number--;
    }
    return number;
  }

  private static List<String> digests(History history) {
    return history.steps().stream()
        .map(
            step ->
                DigestUtils.sha256Hex(step.operation().toJson().toString())
                    .substring(0, DIGEST_LENGTH))
        .toList();
  }
}
