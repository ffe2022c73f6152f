package dev.irefine.magics.reference;

import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.syntax.WrittenArgument;
import java.util.ArrayList;
import java.util.List;

/**
 * A number in a statement that stands for a step or a row.
 *
 * @param word its index among the words of the magic's line, or -1 for the last step, which a bare
 *     {@code %undo} means
 */
public record NumberedReference(int word, long number, boolean isRow) {
  /** The references of a call. A number that comes from a parameter is none. */
  public static List<NumberedReference> in(Invocation call, Signature signature) {
    List<WrittenArgument> all = WrittenArgument.in(call, signature);
    if (call.name().equals("undo") && all.isEmpty()) {
      return List.of(new NumberedReference(-1, 0, /* isRow= */ false));
    }
    var found = new ArrayList<NumberedReference>();
    boolean namesSteps = all.stream().anyMatch(one -> one.placeholder().equals("STEP"));
    for (WrittenArgument one : all) {
      boolean isRow =
          one.belongsTo(RowName.ROW)
              ? one.siblings() == 1
              : call.name().equals("edit") && one.word() == 0 && one.siblings() == 3;
      boolean isStep = namesSteps && one.placeholder().matches("STEP|POSITION");
      if ((isRow || isStep) && one.text().matches("0*[1-9]\\d{0,8}")) {
        found.add(new NumberedReference(one.word(), Long.parseLong(one.text()), isRow));
      }
    }
    return found;
  }

  /** The call with another number in this place. */
  Invocation renumber(Invocation call, long other) {
    return word < 0
        ? new Invocation(call.name(), " " + other + call.line(), call.body())
        : call.withWord(word, Long.toString(other));
  }
}
