package dev.irefine.magics.duplicates;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded list of people with damaged copies, and with relatives who share an address. */
final class MessyPeople {
  private static final String HEADER = "id,full name,given,family,born,town,postcode";

  private final Random random;
  private final List<List<String>> rows = new ArrayList<>();
  private final List<Integer> truth = new ArrayList<>();

  MessyPeople(int seed, int people, int mostCopies) {
    random = new Random(seed);
    List<String> last = person();
    for (int n = 0; n < people; n++) {
      var person = new ArrayList<>(person());
      if (random.nextInt(3) == 0) {
        for (int shared : List.of(1, 3, 4)) {
          person.set(shared, last.get(shared));
        }
      }
      add(person, n);
      for (int copies = random.nextInt(mostCopies + 1); copies > 0; copies--) {
        add(person.stream().map(this::damaged).toList(), n);
      }
      last = person;
    }
  }

  String csv() {
    return IntStream.range(0, rows.size())
        .mapToObj(
            row ->
                (row + 1)
                    + ","
                    + rows.get(row).get(0)
                    + " "
                    + rows.get(row).get(1)
                    + ","
                    + String.join(",", rows.get(row)))
        .collect(joining("\n", HEADER + "\n", ""));
  }

  /** The F1 score over pairs of rows, given each row's group. */
  double f1(List<String> found) {
    List<?> both =
        IntStream.range(0, found.size())
            .mapToObj(row -> List.of(found.get(row), truth.get(row)))
            .toList();
    return 2.0 * pairs(both) / (pairs(found) + pairs(truth));
  }

  static long pairs(List<?> groups) {
    return groups.stream().collect(groupingBy(group -> group, counting())).values().stream()
        .mapToLong(size -> size * (size - 1) / 2)
        .sum();
  }

  private void add(List<String> row, int person) {
    int at = random.nextInt(rows.size() + 1);
    rows.add(at, row);
    truth.add(at, person);
  }

  private List<String> person() {
    String town = word(30);
    return List.of(
        word(200),
        word(5_000),
        LocalDate.of(1940, 1, 1).plusDays(random.nextInt(25_000)).toString(),
        town,
        town.substring(0, 2) + (1_000 + random.nextInt(9_000)));
  }

  /** One of a vocabulary, in which the first words are far commoner than the last. */
  private String word(int vocabulary) {
    var letters =
        new Random(1_000_003L * vocabulary * (long) Math.pow(vocabulary, random.nextDouble()));
    return letters
        .ints(5 + letters.nextInt(4), 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(joining());
  }

  private String damaged(String text) {
    int at = random.nextInt(text.length());
    return switch (random.nextInt(12)) {
      case 0 -> "";
      case 1 -> text.substring(0, at) + text.substring(at + 1);
      case 2 -> text.substring(0, at) + text.charAt(0) + text.substring(at);
      default -> text;
    };
  }
}
