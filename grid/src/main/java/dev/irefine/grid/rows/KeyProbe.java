package dev.irefine.grid.rows;

import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Exchange;
import dev.irefine.grid.vector.Entries;
import dev.irefine.grid.vector.NumberVector;
import dev.irefine.grid.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Looks up a bucket of our keys in the same bucket of theirs, both from {@link KeyBuckets}, and
 * sends each match back to the block that asked. An answer holds: the address that asked, that of
 * their first matching row, how many of their rows match, and that row's carried cells.
 */
record KeyProbe(int blocks, int carried) implements Exchange {
  @Override
  public int outputs() {
    return KeyBuckets.OWN_VECTORS + carried;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    List<Vector> theirs = Parcels.from(KeyBuckets.OWN_VECTORS, block.inputs());
    String[] keys = Entries.labels(theirs.get(0));
    long[] counts = NumberVector.longsOf(theirs.get(2));
    var firstOf = new HashMap<String, Integer>(2 * keys.length);
    var totals = new long[keys.length];
    for (int entry = 0; entry < keys.length; entry++) {
      Integer earlier = firstOf.putIfAbsent(keys[entry], entry);
      totals[earlier == null ? entry : earlier] += counts[entry];
    }
    int[] found =
        Arrays.stream(Entries.labels(block.input(0)))
            .mapToInt(key -> firstOf.getOrDefault(key, Vector.NO_ROW))
            .toArray();
    var answers =
        new ArrayList<>(
            List.of(
                block.input(1), theirs.get(1).take(found), new NumberVector(totals).take(found)));
    answers.addAll(Parcels.take(Parcels.from(KeyBuckets.OWN_VECTORS, theirs), found));
    long[] askers = NumberVector.longsOf(block.input(1));
    return Parcels.route(
        answers,
        IntStream.range(0, found.length).filter(entry -> found[entry] != Vector.NO_ROW),
        entry -> Address.block(askers[entry]));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> parcels) {
    return Parcels.join(parcels, outputs());
  }
}
