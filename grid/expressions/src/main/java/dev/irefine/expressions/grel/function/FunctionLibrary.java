package dev.irefine.expressions.grel.function;

import dev.irefine.model.plugin.Plugins;
import dev.irefine.model.plugin.Registry;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Every function, by name and by group. */
public final class FunctionLibrary {
  private static final List<Group> BUILT_IN =
      List.of(
          new Group("Text", TextFunctions.ALL),
          new Group("Searching and replacing", SearchFunctions.ALL),
          new Group("Splitting", SplitFunctions.ALL),
          new Group("Arrays", ArrayFunctions.ALL),
          new Group("Types and logic", TypeFunctions.ALL),
          new Group("Dates", DateFunctions.ALL),
          new Group(
              "Mathematics",
              Stream.concat(Rounding.ALL.stream(), MathFunctions.ALL.stream()).toList()),
          new Group("Counting", CountingFunctions.ALL),
          new Group("Escapes and encodings", EncodingFunctions.ALL),
          new Group("Keys and similarity", KeyFunctions.ALL),
          new Group("JSON and addresses", JsonFunctions.ALL),
          new Group("HTML and XML", MarkupFunctions.ALL),
          new Group("Other rows", LookupFunctions.ALL));

  public static final Registry<FunctionDefinition> FUNCTIONS =
      new Registry<>(
          FunctionDefinition.class,
          "function",
          BUILT_IN.stream().flatMap(group -> group.functions().stream()).toList());

  private FunctionLibrary() {}

  public record Group(String title, List<FunctionDefinition> functions) {}

  /** In the order of the reference, and then a group for each plugin that has functions. */
  public static List<Group> groups() {
    Stream<Group> added =
        Plugins.installed().added().stream()
            .map(
                plugin ->
                    new Group(
                        "Plugin " + plugin.name(), plugin.extensions(FunctionDefinition.class)))
            .filter(group -> !group.functions().isEmpty());
    return Stream.concat(BUILT_IN.stream(), added).toList();
  }

  public static Set<String> names() {
    return FUNCTIONS.names();
  }

  /** The function of one of {@link #names}. */
  public static FunctionDefinition get(String name) {
    return FUNCTIONS.find(name).orElseThrow();
  }
}
