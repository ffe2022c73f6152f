package dev.irefine.workflow.footprint;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Why two neighbouring steps cannot change places. This is the one rule of rewriting: steps commute
 * when neither writes what the other reads or writes. When in doubt the rule finds a conflict,
 * because a wrong swap would silently corrupt data.
 *
 * @param isDependence true if the later step depends on the earlier; false if the later step only
 *     changes something that the earlier step reads
 * @param laterIsSubject which of the two steps {@code predicate} speaks of
 * @param predicate the rest of a sentence, given the name of the other step
 */
public record Conflict(
    boolean isDependence, boolean laterIsSubject, UnaryOperator<String> predicate) {

  /**
   * Empty if the steps commute. A rename commutes with a step whose column names can be rewritten.
   */
  public static Optional<Conflict> between(Footprint earlier, Footprint later) {
    if (earlier.kind() == StepKind.OPAQUE || later.kind() == StepKind.OPAQUE) {
      Footprint opaque = later.kind() == StepKind.OPAQUE ? later : earlier;
      String cause = opaque.runsPython() ? "runs Python" : "works across rows or records";
      UnaryOperator<String> why =
          other -> cause + ", so it cannot safely change places with " + other;
      return dependence(earlier, later)
          .or(() -> Optional.of(new Conflict(true, later.kind() == StepKind.OPAQUE, why)));
    }
    if (!earlier.renames().isEmpty()) {
      var rename = earlier.renames().entrySet().iterator().next();
      return withRename(later, rename.getValue(), rename.getKey())
          .map(why -> new Conflict(true, true, why));
    }
    if (!later.renames().isEmpty()) {
      var rename = later.renames().entrySet().iterator().next();
      boolean needsEarlier = writesName(earlier, rename);
      return withRename(earlier, rename.getKey(), rename.getValue())
          .map(why -> new Conflict(needsEarlier, false, why));
    }
    return dependence(earlier, later)
        .or(() -> earlier.readsFrom(later).map(read -> new Conflict(false, false, reads(read))));
  }

  /** How the later step reads or overwrites what the earlier one wrote, if it does. */
  public static Optional<Conflict> dependence(Footprint earlier, Footprint later) {
    return later
        .readsFrom(earlier)
        .map(Conflict::reads)
        .or(() -> sharedWrite(earlier, later).map(Conflict::changes))
        .map(why -> new Conflict(true, true, why));
  }

  /** A sentence without its full stop, given the names of its subject and the other step. */
  public String explain(String subject, String other) {
    return subject + " " + predicate.apply(other);
  }

  /**
   * Why a step cannot swap with a rename, if it cannot.
   *
   * @param present the renamed column's name where the step runs; {@code absent} is its name on the
   *     other side of the rename
   */
  private static Optional<UnaryOperator<String>> withRename(
      Footprint step, String present, String absent) {
    if (step.observesNames()) {
      return Optional.of(
          other -> "reads the names of columns, and " + other + " renames " + present);
    } else if (step.writes().contains(Resource.name(present))) {
      return Optional.of(
          other -> "adds, removes or renames " + present + ", which " + other + " renames");
    } else if (step.touches(absent)) {
      return Optional.of(
          other -> "uses the name " + absent + ", which " + other + " needs for its rename");
    }
    return Optional.empty();
  }

  private static boolean writesName(Footprint step, Map.Entry<String, String> rename) {
    return step.writes().contains(Resource.name(rename.getKey()))
        || step.writes().contains(Resource.name(rename.getValue()));
  }

  private static Optional<Resource> sharedWrite(Footprint earlier, Footprint later) {
    return earlier.writes().stream()
        .filter(written -> !written.writesCommute() && later.writes().contains(written))
        .findFirst();
  }

  private static UnaryOperator<String> reads(Resource resource) {
    return other -> "reads " + resource + ", which " + other + " changes";
  }

  private static UnaryOperator<String> changes(Resource resource) {
    return other -> "changes " + resource + ", which " + other + " changes too";
  }
}
