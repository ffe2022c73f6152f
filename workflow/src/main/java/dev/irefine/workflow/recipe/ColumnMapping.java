package dev.irefine.workflow.recipe;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a recipe's column names into the table's, step by step. The user supplies the names that
 * differ. In addition, a temporary column of the recipe gets an alias if the table already has a
 * column of that name.
 */
public final class ColumnMapping {
  private final RecipeRequirements requirements;
  private final Map<String, String> mapped;
  private final Map<String, String> aliases = new HashMap<>();

  /** The table's columns that the recipe has used or made. */
  private final Set<String> known = new HashSet<>();

  /**
   * @param mapped the table's name for each of the recipe's that differs
   */
  public ColumnMapping(RecipeRequirements requirements, Map<String, String> mapped) {
    this.requirements = requirements;
    this.mapped = new HashMap<>(mapped);
    this.mapped.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
  }

  /** The table's name for a column of the recipe. */
  public String nameOf(String column) {
    return aliases.getOrDefault(column, mapped.getOrDefault(column, column));
  }

  /** A step of the recipe, for a table that now has these columns. */
  public Operation translate(int number, Operation operation, List<String> columns) {
    Footprint footprint = operation.declaredFootprint(List.of());
    Stream.concat(footprint.needs().stream(), footprint.mentions().stream())
        .map(this::nameOf)
        .forEach(known::add);
    aliases.values().retainAll(new HashSet<>(columns));
    for (String added : footprint.added()) {
      if (columns.contains(nameOf(added))
          && !known.contains(nameOf(added))
          && requirements.isDroppedAfter(added, number)) {
        aliases.put(added, unused(added, columns));
      }
    }
    var names = new HashMap<>(mapped);
    names.putAll(aliases);
    if (footprint.observesNames() && !names.isEmpty()) {
      throw new Refusal(
          operation.title(),
          "it reads the names of columns, or all of them, so "
              + Words.list(new TreeSet<>(names.keySet()))
              + " cannot be translated in it. Make the table's names fit with %rename instead.");
    }
    Operation translated = names.isEmpty() ? operation : operation.rename(names);
    if (translated instanceof ColumnReorder reorder && !reorder.pure()) {
      // A reorder that drops a temporary column must not drop the user's column of that name with
      // it.
      Stream<String> spared =
          aliases.keySet().stream()
              .sorted()
              .map(name -> mapped.getOrDefault(name, name))
              .filter(columns::contains);
      return new ColumnReorder(
          Stream.concat(reorder.columns().stream(), spared).toList(), /* pure= */ false);
    }
    return translated;
  }

  /**
   * The table's columns whose names this split could also make, and that later steps use. Those
   * steps could mean either column, and only the recipe's author knows which.
   */
  public List<String> clashes(Operation operation, List<String> columns) {
    return operation.declaredFootprint(List.of()).kind() != StepKind.ADD_COLUMNS
        ? List.of()
        : requirements.names().stream()
            .filter(
                name ->
                    operation.mayAdd(name)
                        && columns.contains(nameOf(name))
                        && !known.contains(nameOf(name)))
            .toList();
  }

  /**
   * Records the columns that a step made. A split names its columns after the table's column, so
   * later steps need those names mapped too.
   */
  public void observe(Operation operation, List<String> before, List<String> after) {
    for (String column : after.stream().filter(name -> !before.contains(name)).toList()) {
      known.add(column);
      for (String source : operation.declaredFootprint(List.of()).needs()) {
        String actual = nameOf(source);
        if (!actual.equals(source)
            && column.startsWith(actual)
            && operation.mayAdd(source + column.substring(actual.length()))) {
          mapped.put(source + column.substring(actual.length()), column);
        }
      }
    }
  }

  private String unused(String name, List<String> columns) {
    return IntStream.iterate(2, suffix -> suffix + 1)
        .mapToObj(suffix -> name + "_" + suffix)
        .filter(alias -> !columns.contains(alias) && !requirements.names().contains(alias))
        .findFirst()
        .orElseThrow();
  }
}
