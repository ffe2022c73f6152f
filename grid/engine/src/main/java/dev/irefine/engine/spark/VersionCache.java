package dev.irefine.engine.spark;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Caches column versions and small answers by the function and inputs that made them. Releases
 * those that are no longer reachable.
 */
final class VersionCache {
  /**
   * How many unreachable derivations are kept, in case a cell runs again or a rewrite is undone.
   */
  private static final int MAX_UNREACHABLE = 32;

  /** Beyond one for each version, so that the steps of a history never crowd out each other's. */
  private static final int SPARE_ANSWERS = 4096;

  /** In order of last use. */
  private final Map<Key, Entry> entries = new LinkedHashMap<>(64, 0.75f, true);

  private final Map<ColumnVersion, Entry> byVersion = new HashMap<>();
  private final Map<Key, Object> answers = new LinkedHashMap<>(64, 0.75f, true);

  synchronized Optional<List<ColumnVersion>> versions(Key key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::versions);
  }

  synchronized void put(Entry entry) {
    entries.put(entry.key, entry);
    entry.versions.forEach(version -> byVersion.put(version, entry));
  }

  synchronized Optional<Object> answer(Key key) {
    return Optional.ofNullable(answers.get(key));
  }

  synchronized void putAnswer(Key key, Object answer) {
    answers.put(key, answer);
    if (answers.size() > byVersion.size() + SPARE_ANSWERS) {
      answers.remove(answers.keySet().iterator().next());
    }
  }

  /**
   * Mark and sweep. A released version stays valid: reading it computes its blocks again.
   *
   * @param urgently whether to release recently used versions too, and to wait until their space is
   *     free
   */
  synchronized void retain(Collection<ColumnVersion> roots, boolean urgently) {
    Set<ColumnVersion> reached = new HashSet<>();
    mark(roots, reached);
    List<Entry> unreached =
        entries.values().stream().filter(entry -> !entry.isIn(reached)).toList();
    int oldest = Math.max(0, unreached.size() - (urgently ? 0 : MAX_UNREACHABLE));
    unreached.subList(oldest, unreached.size()).forEach(entry -> mark(entry.versions, reached));
    for (Entry entry : unreached.subList(0, oldest)) {
      if (!entry.isIn(reached)) {
        entries.remove(entry.key);
        entry.versions.forEach(byVersion::remove);
        entry.release(urgently);
      }
    }
    answers.keySet().removeIf(key -> !reached.containsAll(key.inputs));
  }

  synchronized int size() {
    return byVersion.size();
  }

  private void mark(Collection<ColumnVersion> roots, Set<ColumnVersion> reached) {
    var pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      ColumnVersion version = pending.pop();
      Entry entry = byVersion.get(version);
      if (reached.add(version) && entry != null) {
        reached.addAll(entry.versions);
        pending.addAll(entry.key.inputs);
        pending.addAll(entry.otherInputs);
      }
    }
  }

  record Key(Object function, List<ColumnVersion> inputs, int blocks) {}

  record Entry(Key key, List<ColumnVersion> versions, List<ColumnVersion> otherInputs) {
    void release(boolean waits) {
      versions.get(0).derivation().release(waits);
    }

    boolean isIn(Set<ColumnVersion> reached) {
      return reached.contains(versions.get(0));
    }
  }
}
