package dev.irefine.magics.completion;

import dev.irefine.formats.Formats;
import dev.irefine.magics.completion.Completions.Match;
import dev.irefine.workflow.operation.columns.ColumnShift.Direction;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.stream.Stream;

/** The fixed choices for an argument, whether or not its placeholder lists them. */
final class Keywords {
  private Keywords() {}

  static Stream<Match> of(CursorPosition.Argument argument) {
    return words(argument).map(word -> new Match(word.toLowerCase(Locale.ROOT), "keyword"));
  }

  private static Stream<String> words(CursorPosition.Argument argument) {
    String placeholder = argument.placeholder();
    if (placeholder.contains("|")) {
      return Stream.of(placeholder.split("\\|"));
    }
    String magic = argument.magic().name();
    String owner = argument.option() == null ? magic : argument.option().name();
    return switch (owner + " " + placeholder) {
      case "--format NAME" ->
          (magic.equals("load") ? Formats.IMPORTERS.names() : Formats.EXPORTERS.names()).stream();
      case "--encoding NAME" -> Charset.availableCharsets().keySet().stream();
      case "--separator CHARACTER" -> Stream.of("tab");
      case "--separator CHARACTERS" -> Stream.of("tab", "spaces", "none");
      case "--quote CHARACTER" -> Stream.of("none");
      case "--escape CHARACTER" -> Stream.of("backslash", "none");
      case "move-column POSITION" -> Stream.of(Direction.values()).map(Direction::name);
      default -> Stream.of();
    };
  }
}
