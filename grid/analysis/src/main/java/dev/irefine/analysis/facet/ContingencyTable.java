package dev.irefine.analysis.facet;

import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** Counts some rows of a block. Both vectors are outputs of a {@link ChoiceDictionary}. */
  void add(Vector choiceCells, Vector codeCells, BitSet rows) {
    var choice = new Codes(choiceCells);
    var code = new Codes(codeCells);
    long[] words = rows.toLongArray();
    for (int word = 0; word < words.length; word++) {
      for (long rest = words[word]; rest != 0; rest &= rest - 1) {
        int row = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        counts[choice.at(row) * codes + code.at(row)]++;
      }
    }
  }

  /** Counts rows that all hold one code. */
  void add(Vector choiceCells, int code, BitSet rows) {
    long[] ofChoice =
        new CodeAggregator(choices).add(new long[choices], List.of(choiceCells), rows);
    for (int choice = 0; choice < choices; choice++) {
      counts[choice * codes + code] += ofChoice[choice];
    }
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

  /** Reads a vector of numbers without decoding its dictionary. */
  private static final class Codes {
    private final long[] ofEntry;

    /** Null if each row has an entry of its own. */
    private final char @Nullable [] entryOfRow;

    Codes(Vector cells) {
      ofEntry = NumberVector.longsOf(DictionaryEntries.of(cells));
      if (cells instanceof DictionaryVector dictionary) {
        entryOfRow = dictionary.codes();
      } else {
        entryOfRow = cells instanceof ConstantVector ? new char[cells.size()] : null;
      }
    }

    int at(int row) {
      return (int) ofEntry[entryOfRow == null ? row : entryOfRow[row]];
    }
  }
}
