package dev.irefine.engine.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Collator;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollationKeysTest {
  private static final String AWKWARD = "aAeEsSßæÆéÉ -_.1½´¨\0\t\u00AD\u0301\u0323я東😀";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void keysCompareAsTheCollatorsDo(boolean caseSensitive) {
    Collator collator = CollationKeys.collator(caseSensitive);
    var keys = new CollationKeys(caseSensitive);
    var random = new Random(3);
    for (int trial = 0; trial < 30_000; trial++) {
      String start = word(random).repeat(trial % 100 == 0 ? 600 : 1);
      String one = start + word(random);
      String other = start + word(random);
      assertThat(Integer.signum(key(keys, one).compareTo(key(keys, other))))
          .as("%s against %s", one, other)
          .isEqualTo(
              Integer.signum(
                  collator.getCollationKey(one).compareTo(collator.getCollationKey(other))));
    }
  }

  private static String key(CollationKeys keys, String text) {
    var key = new StringBuilder();
    keys.append(text, key);
    return key.toString();
  }

  private static String word(Random random) {
    var word = new StringBuilder();
    for (int length = random.nextInt(4); length > 0; length--) {
      word.append(
          random.nextInt(4) > 0
              ? AWKWARD.charAt(random.nextInt(AWKWARD.length()))
              : (char) random.nextInt(0x300));
    }
    return word.toString();
  }
}
