package dev.irefine.model.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConcatenationTest {
  private static final Object[][] POOLS = {
    {null, "", "a", "é", "longer than a word of bytes"},
    {null, 1L, 2.5},
    {true, false},
    {1L, -2L},
    {null, "a", 1L},
    {"\uD83D"},
    {null}
  };

  @Test
  void holdsTheCellsOfItsPartsWhateverTheirEncodings() {
    var random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      Object[] shared = POOLS[random.nextInt(POOLS.length)];
      List<Vector> parts =
          Stream.generate(
                  () ->
                      vector(
                          random,
                          random.nextInt(5) > 0 ? shared : POOLS[random.nextInt(POOLS.length)]))
              .limit(random.nextInt(5))
              .toList();
      assertThat(cells(Concatenation.of(parts)))
          .isEqualTo(parts.stream().flatMap(part -> cells(part).stream()).toList());
    }
  }

  @Test
  void takingNoRowGivesNullInEveryEncoding() {
    var random = new Random(2);
    for (int trial = 0; trial < 2000; trial++) {
      Vector vector = vector(random, POOLS[random.nextInt(POOLS.length)]);
      int[] rows = random.ints(random.nextInt(8), Vector.NO_ROW, vector.size()).toArray();
      assertThat(cells(vector.take(rows)))
          .isEqualTo(
              Arrays.stream(rows)
                  .mapToObj(row -> row == Vector.NO_ROW ? null : vector.get(row))
                  .toList());
    }
  }

  @Test
  void dictionariesMergeWhileTheirEntriesAreFew() {
    Vector merged = Concatenation.of(List.of(twice(0, 1000), twice(500, 1500)));
    assertThat(((DictionaryVector) merged).entries().size()).isEqualTo(1500);

    List<Vector> many =
        IntStream.range(0, 70).mapToObj(part -> twice(1000 * part, 1000 * part + 1000)).toList();
    assertThat(cells(Concatenation.of(many)))
        .isEqualTo(many.stream().flatMap(part -> cells(part).stream()).toList());
  }

  private static Vector twice(int from, int to) {
    return Vectors.of(IntStream.range(2 * from, 2 * to).mapToObj(i -> "v" + i / 2).toArray());
  }

  private static Vector vector(Random random, Object[] pool) {
    Object[] cells =
        random.ints(random.nextInt(12), 0, pool.length).mapToObj(i -> pool[i]).toArray();
    return switch (random.nextInt(3)) {
      case 0 -> Vectors.flat(cells);
      case 1 -> Vectors.of(cells);
      default -> new ConstantVector(pool[random.nextInt(pool.length)], cells.length);
    };
  }

  private static List<Object> cells(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }
}
