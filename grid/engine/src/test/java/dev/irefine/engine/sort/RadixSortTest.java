package dev.irefine.engine.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RadixSortTest {
  @Test
  void ordersAsAStableComparisonSortDoes() {
    var random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int size = random.nextInt(trial % 50 == 0 ? 5000 : 60);
      var criteria = new String[1 + random.nextInt(3)][size];
      Comparator<Integer> order = Comparator.comparing(unused -> 0);
      for (String[] keys : criteria) {
        String shared = "x".repeat(random.nextInt(20));
        char end = random.nextBoolean() ? 0 : (char) 0x7F;
        Arrays.setAll(
            keys,
            row ->
                shared
                    + Integer.toBinaryString(random.nextInt(12)).repeat(random.nextInt(4))
                    + end);
        order = order.thenComparing(row -> keys[row]);
      }

      assertThat(RadixSort.order(criteria))
          .isEqualTo(IntStream.range(0, size).boxed().sorted(order).mapToInt(row -> row).toArray());
    }
  }

  @Test
  void tellsApartLongKeysThatShareAHash() {
    String start = "x".repeat(40);
    String[] keys = {start + "BB\0", start + "Aa\0", start + "BB\0"};

    assertThat(keys[0]).hasSameHashCodeAs(keys[1]);
    assertThat(RadixSort.order(new String[][] {keys})).containsExactly(1, 0, 2);
  }
}
