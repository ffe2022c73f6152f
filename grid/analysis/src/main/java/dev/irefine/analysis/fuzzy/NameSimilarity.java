package dev.irefine.analysis.fuzzy;

import dev.irefine.analysis.clustering.NumbersAndCodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/**
 * Compares one name with others. The similarity is the mean of four shares: how much of each name's
 * weight the other has too, by trigrams and by words.
 */
final class NameSimilarity {
  /** For an abbreviation, such as "corp" for "corporation". */
  private static final double PREFIX = 0.6;

  /** Words with less in common than this are different words, and not misspellings. */
  private static final double MISSPELLING = 0.7;

  /** A replaced word says more against a match than one that was only added or left out. */
  private static final double REPLACED_WORD = 0.85;

  private static final double REPLACED_CODE = 0.6;

  /** A word in which any change makes another thing, such as 21, C++ or XIV. */
  private static final Predicate<String> CODE =
      Pattern.compile("[\\p{N}\\p{S}]|^[ivx]+$").asPredicate();

  private final TokenizedName name;
  private final TermWeights weights;
  private final int ownCount;

  /**
   * @param isDecoy whether the name itself was counted in the weights, and must be taken out
   */
  NameSimilarity(TokenizedName name, TermWeights weights, boolean isDecoy) {
    this.name = name;
    this.weights = weights;
    this.ownCount = isDecoy ? 1 : 0;
  }

  /**
   * @param similarity from 0 to 1, which it is for names with the same key
   * @param conflicts whether the names differ in a number or a code, and so are different things
   */
  record Result(double similarity, boolean conflicts) {}

  Result to(TokenizedName other) {
    if (Set.copyOf(name.words()).equals(Set.copyOf(other.words()))) {
      // The key drops signs and symbols, and trigrams hardly notice the order of words.
      if (!NumbersAndCodes.agree(name.label(), other.label())) {
        return new Result(REPLACED_CODE, true);
      } else if (name.key().equals(other.key())) {
        return new Result(1, false);
      }
    }
    var lost = new ArrayList<String>();
    var gained = new ArrayList<String>();
    double shares =
        trigramShare(name, other)
            + trigramShare(other, name)
            + wordShare(name, other, lost)
            + wordShare(other, name, gained);
    boolean conflicts = (hasCode(lost) && hasCode(gained)) || swapsCodes(other);
    double penalty =
        conflicts ? REPLACED_CODE : lost.isEmpty() || gained.isEmpty() ? 1 : REPLACED_WORD;
    return new Result(shares / 4 * penalty, conflicts);
  }

  /** As in "Flat 2 Block 3" and "Flat 3 Blok 2", where neither name lacks a code of the other. */
  private boolean swapsCodes(TokenizedName other) {
    List<String> own = name.words();
    List<String> theirs = other.words();
    return own.size() == theirs.size()
        && IntStream.range(0, own.size())
            .filter(i -> !own.get(i).equals(theirs.get(i)))
            .anyMatch(i -> CODE.test(own.get(i)) && CODE.test(theirs.get(i)));
  }

  private double trigramShare(TokenizedName of, TokenizedName in) {
    double shared = 0;
    double total = 0;
    for (long trigram : of.trigrams()) {
      boolean inBoth = Arrays.binarySearch(in.trigrams(), trigram) >= 0;
      double weight = weights.of(trigram, inBoth || of == name ? ownCount : 0);
      total += weight;
      shared += inBoth ? weight : 0;
    }
    return total > 0 ? shared / total : 0;
  }

  /** Adds the words that have no counterpart to {@code unmatched}. */
  private double wordShare(TokenizedName of, TokenizedName in, List<String> unmatched) {
    double shared = 0;
    double total = 0;
    for (String word : of.words()) {
      double best = in.words().contains(word) ? 1 : bestVariant(word, in);
      double weight = weights.of(word, best == 1 || of == name ? ownCount : 0);
      total += weight;
      shared += best * weight;
      if (best == 0) {
        unmatched.add(word);
      }
    }
    return total > 0 ? shared / total : 0;
  }

  private static double bestVariant(String word, TokenizedName in) {
    double best = 0;
    for (String other : in.words()) {
      best = Math.max(best, variant(word, other));
    }
    return best;
  }

  /** How much of a word's weight an abbreviation or a misspelling of it earns. */
  private static double variant(String a, String b) {
    int longer = Math.max(a.length(), b.length());
    double shorterShare = (double) Math.min(a.length(), b.length()) / longer;
    if (a.startsWith(b) || b.startsWith(a)) {
      return CODE.test(a.length() == longer ? a : b) ? 0 : Math.max(PREFIX, shorterShare);
    }
    boolean shareAnEnd =
        a.charAt(0) == b.charAt(0) || a.charAt(a.length() - 1) == b.charAt(b.length() - 1);
    if (!shareAnEnd || shorterShare < MISSPELLING || CODE.test(a) || CODE.test(b)) {
      return 0;
    }
    double unchanged = 1 - (double) new DamerauLevenshteinDistance().apply(a, b) / longer;
    return unchanged >= MISSPELLING ? unchanged : 0;
  }

  /** A single letter counts too, as in "Vitamin D". */
  private static boolean hasCode(List<String> words) {
    return words.stream().anyMatch(word -> word.length() == 1 || CODE.test(word));
  }
}
