package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;

/** The distinct ways of saying a name, each with the {@link Origins} that say it so. */
final class Ways {
  private Tape[] sounds = {};
  private long[] hashes = {};
  private int[] origins = {};
  private int count;

  void clear() {
    count = 0;
  }

  int count() {
    return count;
  }

  Tape sounds(int way) {
    return sounds[way];
  }

  int origins(int way) {
    return origins[way];
  }

  void add(Tape said, int open) {
    long hash = said.hash();
    for (int way = count - 1; way >= 0; way--) {
      if (hashes[way] == hash && sounds[way].isSame(said)) {
        origins[way] = Origins.union(origins[way], open);
        return;
      }
    }
    if (count == sounds.length) {
      grow();
    }
    sounds[count].set(said);
    hashes[count] = hash;
    origins[count++] = open;
  }

  private void grow() {
    sounds = Arrays.copyOf(sounds, 2 * count + 1);
    hashes = Arrays.copyOf(hashes, sounds.length);
    origins = Arrays.copyOf(origins, sounds.length);
    for (int added = count; added < sounds.length; added++) {
      sounds[added] = new Tape();
    }
  }
}
