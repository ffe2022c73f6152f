package dev.irefine.grid.rows;

import dev.irefine.grid.vector.Concatenation;
import dev.irefine.grid.vector.Vector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Packs and unpacks what an {@link Exchange} sends, a column at a time. */
public final class Parcels {
  private Parcels() {}

  /** Sends each of some rows of the vectors to a block. Rows keep their order within a parcel. */
  public static Map<Integer, List<Vector>> route(
      List<Vector> vectors, IntStream rows, IntUnaryOperator blockOfRow) {
    var routes = new HashMap<Integer, IntStream.Builder>();
    rows.forEach(
        row ->
            routes
                .computeIfAbsent(blockOfRow.applyAsInt(row), block -> IntStream.builder())
                .add(row));
    var parcels = new HashMap<Integer, List<Vector>>();
    routes.forEach((block, sent) -> parcels.put(block, take(vectors, sent.build().toArray())));
    return parcels;
  }

  /** The parcels end to end, as {@code width} vectors. */
  public static List<Vector> join(List<List<Vector>> parcels, int width) {
    return IntStream.range(0, width)
        .mapToObj(i -> Concatenation.of(parcels.stream().map(parcel -> parcel.get(i)).toList()))
        .toList();
  }

  public static List<Vector> take(List<Vector> vectors, int[] rows) {
    return vectors.stream().map(vector -> vector.take(rows)).toList();
  }

  /** The vectors of a parcel or a block from some position on. */
  public static List<Vector> from(int first, List<Vector> vectors) {
    return vectors.subList(first, vectors.size());
  }
}
