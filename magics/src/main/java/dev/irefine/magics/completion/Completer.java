package dev.irefine.magics.completion;

import static java.util.Objects.requireNonNullElse;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.completion.Completions.Match;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.syntax.Word;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tab completion for a cell. A magic's arguments are completed from the placeholders in its usage,
 * such as {@code COLUMN} or {@code PATH}.
 */
public record Completer(Workspace workspace, Path directory) {
  private static final Pattern PARAMETER = Pattern.compile("\\$\\{(\\w*)$");

  public Completions complete(String code, int cursor) {
    CursorPosition position = CursorPosition.at(code, cursor);
    if (position instanceof CursorPosition.Name name) {
      Stream<Match> magics =
          Magics.all().stream()
              .filter(magic -> name.sign().equals("%") || magic.signature().body() != Body.NONE)
              .map(magic -> new Match(name.sign() + magic.name(), "magic"))
              .sorted(Comparator.comparing(Match::text));
      String prefix = name.sign() + name.prefix();
      return Completions.of(magics, prefix, text -> text, cursor - prefix.length(), cursor);
    } else if (position instanceof CursorPosition.Argument argument) {
      return argument(argument, code, cursor);
    }
    return position instanceof CursorPosition.Code grel
        ? GrelCompleter.complete(grel.before(), code, cursor, workspace)
        : Completions.none(cursor);
  }

  private Completions argument(CursorPosition.Argument argument, String code, int cursor) {
    String prefix = argument.prefix();
    int start = cursor - prefix.length();
    Matcher parameter = PARAMETER.matcher(prefix);
    if (parameter.find()) {
      Stream<Match> names = Match.all("parameter", new TreeSet<>(workspace.parameters().keySet()));
      return Completions.of(
          names,
          parameter.group(1),
          name -> name + "}",
          start + parameter.start(1),
          cursor + (code.startsWith("}", cursor) ? 1 : 0));
    } else if (prefix.matches("--?|--[a-z-]+")
        || (prefix.isEmpty() && argument.placeholder().isEmpty())) {
      List<String> options =
          argument.magic().signature().options().stream().map(Option::name).toList();
      return Completions.of(Match.all("option", options), prefix, text -> text, start, cursor);
    }
    // The editor may have inserted a closing quote. Replace it, as the completion has its own.
    boolean closed = prefix.matches("['\"].*") && code.startsWith(prefix.substring(0, 1), cursor);
    return Completions.of(
        candidates(argument), argument.text(), Word::quote, start, cursor + (closed ? 1 : 0));
  }

  private Stream<Match> candidates(CursorPosition.Argument argument) {
    boolean operand = argument.option() == null;
    Optional<Project> project = workspace.currentProject();
    Optional<String> first = argument.operands().stream().findFirst();
    return switch (argument.placeholder()) {
      case "COLUMN", "MY_COLUMN" -> columns(project);
      case "OLD" -> operand ? columns(project) : Stream.of();
      case "THEIR_COLUMN" -> columns(first.map(workspace.projects()::get));
      case "PATH", "DIR" -> paths(argument.text());
      case "STEP" -> project.stream().flatMap(one -> steps(one.history()));
      case "VALUE", "LABEL" -> operand ? Stream.of() : first.stream().flatMap(this::values);
      case "PROJECT" -> Match.all("project", workspace.projects().keySet());
      case "NAME" -> operand ? names(argument.magic()) : Keywords.of(argument);
      default -> Keywords.of(argument);
    };
  }

  private Stream<Match> names(Magic magic) {
    return magic.name().equals("help") ? topics() : Stream.of();
  }

  private static Stream<Match> columns(Optional<Project> project) {
    return project.stream().flatMap(one -> Match.all("column", one.grid().names()));
  }

  private static Stream<Match> steps(History history) {
    return IntStream.rangeClosed(1, history.steps().size())
        .mapToObj(
            number ->
                new Match(
                    requireNonNullElse(
                        history.step(number).call().label(), Integer.toString(number)),
                    "step"));
  }

  private static Stream<Match> topics() {
    return Stream.concat(
        Magics.all().stream().map(magic -> new Match(magic.name(), "magic")),
        GrelCompleter.names());
  }

  /** A column's values, the most frequent first. */
  private Stream<Match> values(String column) {
    return ColumnValues.of(workspace, column).stream()
        .flatMap(counts -> counts.top().stream())
        .map(choice -> new Match(choice.label(), "value"));
  }

  private Stream<Match> paths(String prefix) {
    String folder = prefix.substring(0, prefix.lastIndexOf('/') + 1);
    boolean hidden = prefix.startsWith(".", folder.length());
    String resolved =
        folder.startsWith("~/") ? System.getProperty("user.home") + folder.substring(1) : folder;
    try (Stream<Path> entries = Files.list(directory.resolve(resolved))) {
      return entries
          .filter(entry -> hidden || !entry.getFileName().toString().startsWith("."))
          .sorted()
          .map(
              entry ->
                  new Match(
                      folder + entry.getFileName() + (Files.isDirectory(entry) ? "/" : ""), "path"))
          .toList()
          .stream();
    } catch (IOException | InvalidPathException notAFolder) {
      return Stream.of();
    }
  }
}
