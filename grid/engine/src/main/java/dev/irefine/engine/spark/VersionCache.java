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
import org.apache.spark.rdd.RDD;

/** Finds versions by what made them, and releases those that nothing reaches any more. */
final class VersionCache {
  /** Unreachable derivations kept in case a cell runs again or a rewrite is taken back. */
  private static final int GRACE = 32;

  private static final int ANSWERS = 4096;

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
    if (answers.size() > ANSWERS) {
      answers.remove(answers.keySet().iterator().next());
    }
  }

  /**
   * Mark and sweep. A released version stays valid: reading it computes its blocks again.
   *
   * @param urgently whether to keep nothing in case it is wanted, and to wait until the room is
   *     free
   */
  synchronized void retain(Collection<ColumnVersion> roots, boolean urgently) {
    Set<ColumnVersion> reached = new HashSet<>();
    mark(roots, reached);
    List<Entry> unreached =
        entries.values().stream().filter(entry -> !entry.isIn(reached)).toList();
    int oldest = Math.max(0, unreached.size() - (urgently ? 0 : GRACE));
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
        pending.addAll(entry.consulted);
      }
    }
  }

  record Key(Object function, List<ColumnVersion> inputs, int blocks) {}

  record Entry(
      Key key,
      List<ColumnVersion> versions,
      List<ColumnVersion> consulted,
      List<RDD<CachedVector>> rdds) {
    void release(boolean waits) {
      rdds.stream().filter(rdd -> !rdd.context().isStopped()).forEach(rdd -> rdd.unpersist(waits));
    }

    boolean isIn(Set<ColumnVersion> reached) {
      return reached.contains(versions.get(0));
    }
  }
}
