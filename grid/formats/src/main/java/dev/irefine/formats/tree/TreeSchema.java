package dev.irefine.formats.tree;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.text.Whitespace;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that the records have needed so far, and their names.
 *
 * <p>By default, a name is the path below the record, joined with dots: {@code address.city}.
 * OpenRefine's names start at the record, and have a step for each list: {@code _ - orders - _ -
 * id}. Values with the same name share a column, so that tasks agree whatever order they meet them
 * in.
 */
final class TreeSchema {
  /** OpenRefine's name for an unnamed item. */
  static final String NAMELESS = "_";

  private final boolean openRefine;
  private final Map<Key, TreeColumn> fields = new LinkedHashMap<>();
  private final Map<String, Branch> roots = new LinkedHashMap<>();
  private int branches;

  TreeSchema(boolean openRefine) {
    this.openRefine = openRefine;
  }

  /** The branch of a whole record. */
  Branch root(String name) {
    return roots.computeIfAbsent(name, unused -> new Branch(name, openRefine ? name : ""));
  }

  /** A column that is added to the records, such as their number or key. */
  TreeColumn extra(String name) {
    return field(name, Kind.EXTRA);
  }

  /** The columns in order of appearance. */
  Collection<TreeColumn> fields() {
    return fields.values();
  }

  /**
   * The columns in OpenRefine's order: a branch's own before its children's, and those with the
   * most cells first.
   */
  List<TreeColumn> inOpenRefinesOrder() {
    return Stream.concat(roots.values().stream().flatMap(Branch::ordered), fields().stream())
        .distinct()
        .toList();
  }

  private TreeColumn field(String name, Kind kind) {
    TreeColumn field =
        fields.computeIfAbsent(
            new Key(Whitespace.trim(name), kind), key -> new TreeColumn(fields.size(), name));
    if (fields.size() > FileLimits.COLUMNS) {
      throw FileLimits.tooManyColumns();
    }
    return field;
  }

  private enum Kind {
    CONTENT,
    ATTRIBUTE,
    EXTRA
  }

  private record Key(String name, Kind kind) {}

  /** An object, a list or an element. A null name stands for its items, or for its own text. */
  final class Branch {
    final RowSpan span = new RowSpan();

    private final String name;
    private final String path;
    private final Map<@Nullable String, Branch> children = new LinkedHashMap<>();
    private final Map<@Nullable String, TreeColumn> leaves = new LinkedHashMap<>();

    private Branch(String name, String path) {
      if (++branches > 4 * FileLimits.COLUMNS) {
        throw FileLimits.tooManyColumns();
      }
      this.name = name;
      this.path = path;
    }

    Branch child(@Nullable String key) {
      Branch child = children.get(key);
      if (child == null) {
        String step = key == null ? NAMELESS : key;
        child = new Branch(step, key == null && !openRefine ? path : below(step));
        children.put(key, child);
      }
      return child;
    }

    TreeColumn leaf(@Nullable String key, TreeReader.Step step, boolean inList) {
      TreeColumn leaf = leaves.get(key);
      if (leaf == null) {
        Kind kind = step == TreeReader.Step.ATTRIBUTE ? Kind.ATTRIBUTE : Kind.CONTENT;
        leaf = field(key == null ? ownName(inList) : below(key), kind);
        leaves.put(key, leaf);
      }
      return leaf;
    }

    private String ownName(boolean inList) {
      if (openRefine) {
        return inList ? below(name) : path;
      }
      return !path.isEmpty() ? path : name.equals(NAMELESS) ? "value" : name;
    }

    private String below(String step) {
      return path.isEmpty() ? step : path + (openRefine ? " - " : ".") + step;
    }

    private Stream<TreeColumn> ordered() {
      return Stream.concat(
          leaves.values().stream().sorted(Comparator.comparingLong(field -> -field.cells)),
          children.values().stream()
              .sorted(Comparator.comparingLong(child -> -child.fullest()))
              .flatMap(Branch::ordered));
    }

    private long fullest() {
      return Stream.concat(
              leaves.values().stream().map(field -> field.cells),
              children.values().stream().map(Branch::fullest))
          .reduce(0L, Math::max);
    }
  }
}
