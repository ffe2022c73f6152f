package dev.irefine.model.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Puts vectors end to end. Text stays in UTF-8 throughout, and dictionaries merge into one. */
public final class Concatenation {
  /** This byte never occurs in UTF-8, so it can stand for null among a dictionary's entries. */
  private static final byte[] NULL = {(byte) 0xFF};

  private Concatenation() {}

  public static Vector of(List<Vector> vectors) {
    List<Vector> parts = vectors.stream().filter(part -> part.size() > 0).toList();
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int size = parts.stream().mapToInt(Vector::size).sum();
    Object first = parts.isEmpty() ? null : parts.get(0).whole(0);
    if (parts.stream()
        .allMatch(part -> part instanceof ConstantVector && Objects.equals(first, part.whole(0)))) {
      return new ConstantVector(first, size);
    }
    if (parts.stream().allMatch(BitVector.class::isInstance)) {
      return BitVector.concatenate(parts.stream().map(BitVector.class::cast).toList());
    }
    if (parts.stream().allMatch(NumberVector.class::isInstance)) {
      return NumberVector.concatenate(parts.stream().map(NumberVector::of).toList());
    }
    return text(parts, size).orElseGet(() -> entryByEntry(parts, size));
  }

  /** A vector with other cells in some of its rows. There is a replacement for each, in order. */
  public static Vector replace(Vector vector, BitSet rows, Vector replacements) {
    if (rows.isEmpty()) {
      return vector;
    }
    var sources = new int[vector.size()];
    for (int row = 0, next = sources.length; row < sources.length; row++) {
      sources[row] = rows.get(row) ? next++ : row;
    }
    return of(List.of(vector, replacements)).take(sources);
  }

  private static Optional<Vector> text(List<Vector> parts, int size) {
    var entries = new ArrayList<TextVector>();
    for (Vector part : parts) {
      if (!(DictionaryEntries.of(part) instanceof TextVector text)) {
        return Optional.empty();
      }
      entries.add(text);
    }
    boolean flat = parts.stream().allMatch(TextVector.class::isInstance);
    return TextVector.concatenate(entries)
        .map(all -> flat ? all : recode(all, entryOfEachRow(parts, size)));
  }

  private static int[] entryOfEachRow(List<Vector> parts, int size) {
    var entries = new int[size];
    int at = 0;
    int base = 0;
    for (Vector part : parts) {
      if (part instanceof DictionaryVector dictionary) {
        for (char code : dictionary.codes()) {
          entries[at++] = base + code;
        }
        base += dictionary.entries().size();
      } else if (part instanceof ConstantVector) {
        Arrays.fill(entries, at, at + part.size(), base++);
        at += part.size();
      } else {
        for (int row = 0; row < part.size(); row++) {
          entries[at++] = base++;
        }
      }
    }
    return entries;
  }

  /** The entries at {@code rows}, dictionary-encoded if there are few enough distinct ones. */
  private static Vector recode(TextVector entries, int[] rows) {
    int most = Math.min(entries.size(), Vectors.WORTHWHILE_ENTRIES);
    var dictionary = new Utf8Dictionary();
    var codeOf = new char[entries.size()];
    var examples = new int[most];
    for (int entry = 0; entry < entries.size(); entry++) {
      int code =
          entries.isNull(entry)
              ? dictionary.codeOf(NULL, 0, NULL.length)
              : dictionary.codeOf(entries.utf8(), entries.start(entry), entries.end(entry));
      if (code == most) {
        return entries.take(rows);
      }
      codeOf[entry] = (char) code;
      examples[code] = entry;
    }
    var codes = new char[rows.length];
    for (int row = 0; row < rows.length; row++) {
      codes[row] = codeOf[rows[row]];
    }
    return DictionaryVector.of(
        entries.take(Arrays.copyOf(examples, dictionary.entries().size())), codes);
  }

  private static Vector entryByEntry(List<Vector> parts, int size) {
    List<Vector> entries = parts.stream().map(DictionaryEntries::of).toList();
    return 2 * entries.stream().mapToLong(Vector::size).sum() < size
        ? DictionaryVector.repeat(cellByCell(entries), entryOfEachRow(parts, size))
        : cellByCell(parts);
  }

  private static Vector cellByCell(List<Vector> parts) {
    var cells = new VectorBuilder(parts.stream().mapToInt(Vector::size).sum());
    int at = 0;
    for (Vector part : parts) {
      for (int row = 0; row < part.size(); row++) {
        cells.set(at++, part.whole(row));
      }
    }
    return cells.build();
  }
}
