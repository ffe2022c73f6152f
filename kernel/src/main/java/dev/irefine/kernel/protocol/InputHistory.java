package dev.irefine.kernel.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cells that this process has run, which consoles recall with the arrow keys. */
final class InputHistory {
  /** Nothing is kept between processes, so there is one session. A request may also call it 0. */
  private static final int SESSION = 1;

  private record Entry(int line, String input, @Nullable String output) {
    List<Object> row(RequestContent.History query) {
      return List.of(SESSION, line, query.output() ? Arrays.asList(input, output) : input);
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  /** The execution count of the latest cell. */
  int count() {
    return entries.size();
  }

  void add(String input, @Nullable String output) {
    entries.add(new Entry(count() + 1, input, output));
  }

  ReplyContent.History find(RequestContent.History query) {
    List<Entry> found =
        switch (query.access()) {
          case "tail" -> last(query.limit(), entries);
          case "search" -> last(query.limit(), search(query));
          default -> range(query);
        };
    return new ReplyContent.History(found.stream().map(entry -> entry.row(query)).toList());
  }

  private List<Entry> range(RequestContent.History query) {
    if (query.session() != 0 && query.session() != SESSION) {
      return List.of();
    }
    return entries.stream()
        .filter(e -> query.start() <= e.line() && e.line() < query.stop())
        .toList();
  }

  private List<Entry> search(RequestContent.History query) {
    Predicate<String> matches = glob(query.pattern()).asMatchPredicate();
    List<Entry> found = entries.stream().filter(entry -> matches.test(entry.input())).toList();
    if (!query.unique()) {
      return found;
    }
    Map<String, Entry> latest = new HashMap<>();
    found.forEach(entry -> latest.put(entry.input(), entry));
    return latest.values().stream().sorted(Comparator.comparingInt(Entry::line)).toList();
  }

  private static List<Entry> last(int count, List<Entry> entries) {
    return entries.stream().skip(Math.max(0, entries.size() - (long) count)).toList();
  }

  private static Pattern glob(String pattern) {
    StringBuilder regex = new StringBuilder();
    for (int character : pattern.codePoints().toArray()) {
      regex.append(
          switch (character) {
            case '*' -> ".*";
            case '?' -> ".";
            default -> Pattern.quote(Character.toString(character));
          });
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL);
  }
}
