package dev.irefine.analysis.synthesis;

import dev.irefine.model.error.Interruption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the cheapest ways to write all outputs as one sequence of parts and constants. This is a
 * beam search for shortest paths in FlashFill's graph (Gulwani, 2011), where a node is a position
 * in each output. A path pays in full only once for a subformula that several of its parts share.
 */
final class ConcatenationSearch {
  private static final int BEAM = 12;

  /** A program that cuts more words of the output than this is pieced together by chance. */
  private static final int MAX_CUTS = 5;

  /** A node is dropped if a later one has been reached for this much less. */
  private static final double MAX_LAG = 10;

  private static final double SHARE_OF_REPEATED_COST = 0.2;

  private static final double BONUS_FOR_BAND = 1.5;

  private final Specification specification;
  private final PartIndex index;
  private final FormulaPool pool;
  private final Map<List<String>, List<PartIndex.Part>> ranked = new HashMap<>();
  private final TreeMap<int[], List<Path>> nodes = new TreeMap<>(Arrays::compare);

  private final Map<int[], List<List<String>>> following = new TreeMap<>(Arrays::compare);

  private ConcatenationSearch(Specification specification, PartIndex index, FormulaPool pool) {
    this.specification = specification;
    this.index = index;
    this.pool = pool;
  }

  /** The best programs, cheapest first. */
  static List<Program> run(Specification specification, PartIndex index, FormulaPool pool) {
    return new ConcatenationSearch(specification, index, pool).run();
  }

  private List<Program> run() {
    int[] end = specification.outputs().stream().mapToInt(String::length).toArray();
    nodes.put(new int[end.length], List.of(new Path(List.of(), false, 0, 0)));
    while (!nodes.isEmpty()) {
      Interruption.check();
      Map.Entry<int[], List<Path>> node = nodes.pollFirstEntry();
      if (Arrays.equals(node.getKey(), end)) {
        return node.getValue().stream()
            .map(path -> Program.joining(path.parts, specification.firstRow(), path.cost))
            .toList();
      }
      if (!lags(node.getValue().get(0))) {
        List<Path> paths = node.getValue().stream().limit(pool.isRunningLow() ? 2 : BEAM).toList();
        addParts(node.getKey(), paths);
        addConstants(node.getKey(), paths);
      }
    }
    return List.of();
  }

  private boolean lags(Path best) {
    pool.spend(nodes.size());
    return nodes.values().stream().anyMatch(later -> later.get(0).cost < best.cost - MAX_LAG);
  }

  private void addParts(int[] at, List<Path> paths) {
    for (List<String> texts : partsAt(at)) {
      int[] next = advance(at, texts);
      for (PartIndex.Part part : ranked.computeIfAbsent(texts, index::best)) {
        for (Path path : paths) {
          double cut = cutsWord(at) ? (path.endsInConstant ? 4 : 0.8) : 0;
          double band = closesBand(path, part.formula()) ? -BONUS_FOR_BAND : 0;
          offer(
              at,
              next,
              path,
              part.formula(),
              1 + cut + band + part.penalty() + path.costOf(part.formula()));
        }
      }
    }
  }

  /** The texts of the parts that every output goes on with at a node. */
  private List<List<String>> partsAt(int[] at) {
    return following.computeIfAbsent(
        at, key -> index.texts().stream().filter(texts -> startsWith(key, texts)).toList());
  }

  private void addConstants(int[] at, List<Path> paths) {
    String output = specification.firstOutput();
    for (int end = at[0] + 1; end <= output.length(); end++) {
      String text = output.substring(at[0], end);
      List<String> texts = Collections.nCopies(at.length, text);
      if (!startsWith(at, texts)) {
        return;
      }
      int[] next = advance(at, texts);
      pool.spend(0);
      if (end == output.length() || !partsAt(next).isEmpty()) {
        double cost = costOfConstant(text) + (cutsWord(at) ? 4 : 0);
        for (Path path : paths) {
          if (!path.endsInConstant) {
            offer(at, next, path, pool.constant(text), cost);
          }
        }
      }
    }
  }

  /**
   * Letters and digits are more likely to come from the input than punctuation is. But text that
   * several different outputs share is likely to be constant.
   */
  private double costOfConstant(String text) {
    boolean isShared = Set.copyOf(specification.outputs()).size() > 1;
    double cost = 0.3;
    for (String token : Tokens.of(text)) {
      double ofWord = (3 + 2 * token.length()) * (isShared && !isEasyToExtract(token) ? 0.35 : 1);
      cost += Tokens.isWord(token) ? ofWord : 0.15;
    }
    return cost;
  }

  private boolean isEasyToExtract(String word) {
    List<String> texts = Collections.nCopies(specification.rows().size(), word);
    return index.texts().contains(texts)
        && ranked.computeIfAbsent(texts, index::best).stream()
            .anyMatch(part -> part.formula().cost() < 4.5);
  }

  private void offer(int[] from, int[] node, Path path, Formula formula, double addedCost) {
    int cuts = path.cuts + (cutsWord(from) ? 1 : 0);
    pool.spend(5 * path.parts.size());
    if (cuts > MAX_CUTS) {
      return;
    }
    List<Path> paths = nodes.computeIfAbsent(node, key -> new ArrayList<>());
    double cost = path.cost + addedCost;
    int place = paths.size();
    while (place > 0 && paths.get(place - 1).cost > cost) {
      place--;
    }
    if (place < BEAM) {
      List<Formula> longer = Stream.concat(path.parts.stream(), Stream.of(formula)).toList();
      paths.add(place, new Path(longer, Program.isConstant(formula), cuts, cost));
      paths.subList(Math.min(BEAM, paths.size()), paths.size()).clear();
    }
  }

  private boolean closesBand(Path path, Formula formula) {
    int size = path.parts.size();
    return size > 1 && index.bands().showBothEnds(formula, path.parts.get(size - 2));
  }

  private boolean cutsWord(int[] at) {
    return !Tokens.isBoundary(specification.firstOutput(), at[0]);
  }

  private boolean startsWith(int[] at, List<String> texts) {
    for (int i = 0; i < at.length; i++) {
      if (!specification.outputs().get(i).startsWith(texts.get(i), at[i])) {
        return false;
      }
    }
    return true;
  }

  private static int[] advance(int[] at, List<String> texts) {
    var next = new int[at.length];
    Arrays.setAll(next, i -> at[i] + texts.get(i).length());
    return next;
  }

  private record Path(List<Formula> parts, boolean endsInConstant, int cuts, double cost) {
    double costOf(Formula formula) {
      double added = 0;
      for (Formula subformula : formula.subformulas()) {
        added += subformula.ownCost() * (uses(subformula) ? SHARE_OF_REPEATED_COST : 1);
      }
      return added;
    }

    private boolean uses(Formula subformula) {
      for (Formula part : parts) {
        if (part.subformulas().contains(subformula)) {
          return true;
        }
      }
      return false;
    }
  }
}
