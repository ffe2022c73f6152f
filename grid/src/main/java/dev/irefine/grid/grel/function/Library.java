package dev.irefine.grid.grel.function;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Every function, by name and by group. */
public final class Library {
  /** In the order of the reference. */
  public static final List<Group> GROUPS =
      List.of(
          new Group("Text", TextFunctions.ALL),
          new Group("Searching and replacing", SearchFunctions.ALL),
          new Group("Splitting", SplitFunctions.ALL),
          new Group("Arrays", ArrayFunctions.ALL),
          new Group("Types and logic", TypeFunctions.ALL),
          new Group("Dates", DateFunctions.ALL),
          new Group("Mathematics", MathFunctions.ALL),
          new Group("Counting", CountingFunctions.ALL),
          new Group("Escapes and encodings", EncodingFunctions.ALL),
          new Group("Keys and similarity", KeyFunctions.ALL),
          new Group("JSON and addresses", JsonFunctions.ALL),
          new Group("HTML and XML", MarkupFunctions.ALL),
          new Group("Other rows", LookupFunctions.ALL));

  private static final Map<String, Definition> BY_NAME =
      GROUPS.stream()
          .flatMap(group -> group.functions().stream())
          .collect(Collectors.toUnmodifiableMap(Definition::name, definition -> definition));

  private Library() {}

  public record Group(String title, List<Definition> functions) {}

  public static Set<String> names() {
    return BY_NAME.keySet();
  }

  /** The function of one of {@link #names}. */
  public static Definition get(String name) {
    return requireNonNull(BY_NAME.get(name), name);
  }
}
