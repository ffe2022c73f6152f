package dev.irefine.magics.commands.explore;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A made-up table of loans, as it should be and with slips in it. The clean table is a trap: it has
 * members who moved, prices that changed, and rare codes and names one letter from common ones.
 */
final class DirtyTable {
  static final List<String> COLUMNS =
      List.of(
          "loan",
          "member",
          "name",
          "phone",
          "city",
          "county",
          "item",
          "title",
          "fee",
          "grade",
          "status",
          "helper",
          "returned");

  private static final List<String> SYLLABLES =
      List.of(
          "ba", "ren", "ton", "mi", "lo", "sha", "dor", "ve", "ka", "lin", "gu", "pe", "ast", "or",
          "wi", "ne");
  private static final List<String> STATUSES =
      List.of("active", "active", "active", "inactive", "overdue", "returned");

  /** The ways in which a cell goes wrong. */
  enum Slip {
    REPLACED,
    DELETED,
    INSERTED,
    TRANSPOSED,
    CAPITALS,
    SPACES,
    MISSING,
    OF_ANOTHER_ROW
  }

  final List<List<String>> clean = new ArrayList<>();
  final List<List<String>> dirty = new ArrayList<>();
  private final Random random;

  DirtyTable(long seed, int rows, List<Slip> slips, double rate) {
    random = new Random(seed);
    List<String> counties = words(8);
    List<List<String>> places = new ArrayList<>();
    words(20).forEach(city -> places.add(List.of(city, pick(counties))));
    places.add(List.of(places.get(0).get(0) + "a", "Faraway"));
    List<String> helpers = words(rows / 4);
    List<List<String>> members =
        IntStream.range(0, rows / 12)
            .mapToObj(
                i ->
                    List.of(
                        "" + (40_100 + i),
                        word() + " " + word(),
                        "" + (2_015_550_000 + random.nextInt(9_000_000)),
                        "" + random.nextInt(20)))
            .toList();
    List<List<String>> items =
        IntStream.range(0, rows / 15)
            .mapToObj(
                i ->
                    List.of(
                        "BK-" + (100 + i),
                        word() + " of the " + word(),
                        (1 + random.nextInt(30)) + ".99",
                        pick(List.of("A", "B", "B+"))))
            .toList();
    for (int row = 0; row < rows; row++) {
      List<String> member = pick(members);
      List<String> item = pick(items);
      boolean moved = random.nextInt(60) == 0;
      List<String> place =
          row == 7
              ? places.get(20)
              : moved ? pick(places) : places.get(Integer.parseInt(member.get(3)));
      String fee = random.nextInt(40) == 0 ? (1 + random.nextInt(9)) + ".99" : item.get(2);
      String grade = random.nextInt(60) == 0 ? "A-" : item.get(3);
      String helper = helpers.get((int) (helpers.size() * Math.pow(random.nextDouble(), 3)));
      String returned = random.nextBoolean() ? "" : "2024-03-" + (10 + random.nextInt(19));
      clean.add(
          List.of(
              "L" + (1000 + row),
              member.get(0),
              member.get(1),
              member.get(2),
              place.get(0),
              place.get(1),
              item.get(0),
              item.get(1),
              fee,
              grade,
              pick(STATUSES),
              helper,
              returned));
    }
    for (List<String> row : clean) {
      var spoiled = new ArrayList<>(row);
      for (String name : List.of("member", "name", "phone", "city", "county", "title")) {
        int column = COLUMNS.indexOf(name);
        if (random.nextDouble() < rate) {
          spoiled.set(column, spoil(row.get(column), pick(slips), column));
        }
      }
      dirty.add(spoiled);
    }
  }

  static String csv(List<List<String>> rows) {
    return Stream.concat(Stream.of(COLUMNS), rows.stream())
        .map(row -> row.stream().collect(joining("\",\"", "\"", "\"")))
        .collect(joining("\n"));
  }

  private String spoil(String text, Slip slip, int column) {
    int at = random.nextInt(text.length() - 1);
    char key =
        (char)
            (Character.isDigit(text.charAt(at))
                ? '0' + random.nextInt(10)
                : 'a' + random.nextInt(26));
    var typed = new StringBuilder(text);
    return switch (slip) {
      case REPLACED -> typed.replace(at, at + 1, "" + key).toString();
      case DELETED -> typed.deleteCharAt(at).toString();
      case INSERTED -> typed.insert(at, key).toString();
      case TRANSPOSED -> typed.deleteCharAt(at).insert(at + 1, text.charAt(at)).toString();
      case CAPITALS -> text.toUpperCase(Locale.ROOT);
      case SPACES -> pick(List.of(" " + text, text + " ", text + "\u00A0", "\u200B" + text));
      case MISSING -> pick(List.of("", "N/A", "-"));
      case OF_ANOTHER_ROW -> pick(clean).get(column);
    };
  }

  private List<String> words(int count) {
    return Stream.generate(this::word).distinct().limit(count).toList();
  }

  private String word() {
    return StringUtils.capitalize(
        Stream.generate(() -> pick(SYLLABLES)).limit(2 + random.nextInt(3)).collect(joining()));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
