package dev.irefine.magics.warmup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A made-up CSV file with the usual kinds of column and of dirt. Java compiles only the branches
 * that it has seen taken, so the rarer kinds matter too.
 */
final class SampleTable {
  private static final List<String> SYLLABLES =
      List.of(
          "an", "ber", "co", "dal", "é", "fin", "gor", "hu", "is", "kö", "lan", "mo", "or", "ł");
  private static final List<String> KINDS = List.of("book", "map", "Book", "score", "film", "");

  private final RandomGenerator random = new SplittableRandom(1);

  private SampleTable() {}

  static void write(Path file, int rows) throws IOException {
    var table = new SampleTable();
    var lines = new ArrayList<>(List.of("id,name,place,kind,price,day,code,note"));
    for (int row = 1; row <= rows; row++) {
      lines.add(table.line(row));
    }
    Files.write(file, lines);
  }

  private String line(int row) {
    return String.join(
        ",",
        String.valueOf(row),
        untidy(word(3) + " " + word(4)),
        untidy(word(2)),
        KINDS.get(random.nextInt(KINDS.size())),
        rarely() ? "unknown" : String.valueOf(random.nextInt(100_000) / 100.0),
        rarely() ? "" : LocalDate.ofEpochDay(random.nextInt(900)).toString(),
        word(1) + "/" + random.nextInt(1_000_000),
        note());
  }

  private String note() {
    String text = word(random.nextInt(12)) + " " + word(random.nextInt(12));
    if (rarely()) {
      return "\"" + text + (rarely() ? "\n“\"\"" : ", ") + word(2) + "\"";
    }
    return rarely() ? "" : text;
  }

  private String untidy(String text) {
    return rarely() ? text.toUpperCase(Locale.ROOT) : rarely() ? " " + text + " " : text;
  }

  private String word(int syllables) {
    var word = new StringBuilder();
    for (int i = 0; i < syllables; i++) {
      word.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
    }
    return word.toString();
  }

  private boolean rarely() {
    return random.nextInt(10) == 0;
  }
}
