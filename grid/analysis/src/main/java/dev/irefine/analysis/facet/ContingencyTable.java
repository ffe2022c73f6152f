package dev.irefine.analysis.facet;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;

/** How many rows of a grid hold each pair of a choice and a code. Both are numbered from 0. */
final class ContingencyTable implements Serializable {
  private static final long serialVersionUID = 1;

  private final int choices;
  private final int codes;

  /** A run of codes for each choice. */
  private final long[] counts;

  ContingencyTable(int choices, int codes) {
    this.choices = choices;
    this.codes = codes;
    this.counts = new long[choices * codes];
  }

  /** Counts some rows of a block. */
  void add(int[] choiceOfRow, int[] codeOfRow, BitSet rows) {
    for (int from = rows.nextSetBit(0), to; from >= 0; from = rows.nextSetBit(to)) {
      to = rows.nextClearBit(from);
      for (int row = from; row < to; row++) {
        counts[choiceOfRow[row] * codes + codeOfRow[row]]++;
      }
    }
  }

  /** Counts rows that all hold one code. */
  void add(int[] choiceOfRow, int code, BitSet rows) {
    var codeOfRow = new int[choiceOfRow.length];
    Arrays.fill(codeOfRow, code);
    add(choiceOfRow, codeOfRow, rows);
  }

  void addAll(ContingencyTable other) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] += other.counts[i];
    }
  }

  /** For each code, the rows that hold it together with one of these choices. */
  long[] byCode(BitSet chosen) {
    var sums = new long[codes];
    for (int choice = chosen.nextSetBit(0); choice >= 0; choice = chosen.nextSetBit(choice + 1)) {
      for (int code = 0; code < codes; code++) {
        sums[code] += counts[choice * codes + code];
      }
    }
    return sums;
  }

  /** For each choice, the rows that hold it. */
  long[] byChoice() {
    var sums = new long[choices];
    for (int i = 0; i < counts.length; i++) {
      sums[i / codes] += counts[i];
    }
    return sums;
  }
}
