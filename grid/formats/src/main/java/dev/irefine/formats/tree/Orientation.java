package dev.irefine.formats.tree;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.error.Refusal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * How an object of objects is laid out as a table. The names are those of pandas' {@code orient}.
 */
public enum Orientation {
  /** Each member is a column, which holds a value under each row's key. */
  COLUMNS,
  /** Each member is a row. */
  INDEX,
  /** The object is not a table in either direction. */
  NONE;

  public static final FormatOption OPTION =
      new FormatOption(
          "--orient columns|index",
          "JSON: whether each member of the outer object is a column (`columns`) or a row (`index`)");

  /**
   * Numbers, dates and tuples, which are far more often the keys of rows than the names of columns.
   */
  private static final Pattern ROW_KEY = Pattern.compile("-?\\d[-\\d.:TZ+ ]*|\\(.*\\)");

  static Orientation named(String name) {
    return switch (name) {
      case "columns" -> COLUMNS;
      case "index" -> INDEX;
      default ->
          throw new Refusal("load", "--orient cannot be \"" + name + "\". Give columns or index.");
    };
  }

  /**
   * Detects the orientation, first from the types of the values, which agree within a column, and
   * then from the keys. If neither decides, it refuses, unless there are more members than values
   * in each.
   *
   * @param complete whether the sample holds the whole object
   */
  static Orientation of(Map<String, PathStatistics> members, boolean complete) {
    Collection<PathStatistics> objects = members.values();
    List<String> keys = List.copyOf(objects.iterator().next().children.keySet());
    boolean keyedOutside = areRowKeys(members.keySet());
    boolean keyedInside = areRowKeys(keys);
    if (!objects.stream().allMatch(each -> startsAlike(each, keys, complete))) {
      return NONE;
    } else if (objects.stream().allMatch(PathStatistics::isNumbered) && !keyedOutside) {
      return COLUMNS;
    }
    boolean flat = objects.stream().allMatch(PathStatistics::hasOnlyValues);
    boolean membersAgree = objects.stream().allMatch(Orientation::hasOneType);
    if (members.size() > 1 && keys.size() > 1 && flat && membersAgree != keysAgree(objects)) {
      return membersAgree ? COLUMNS : NONE;
    } else if (keyedInside != keyedOutside) {
      return keyedInside ? COLUMNS : INDEX;
    } else if (objects.stream().allMatch(PathStatistics::isNumbered)) {
      return COLUMNS;
    } else if (!flat || !membersAgree || keys.size() < members.size()) {
      return NONE;
    } else if (keys.size() > FileLimits.COLUMNS) {
      return COLUMNS;
    } else if (members.size() == 1) {
      return NONE;
    }
    throw new Refusal(
        "load",
        "nothing shows whether \"%s\" is a row or a column. For a row, add --record-path /*. For a column, as pandas writes them, add --orient columns."
            .formatted(members.keySet().iterator().next()));
  }

  private static boolean areRowKeys(Collection<String> keys) {
    return keys.stream().allMatch(ROW_KEY.asMatchPredicate());
  }

  private static boolean startsAlike(PathStatistics member, List<String> keys, boolean complete) {
    List<String> own = List.copyOf(member.children.keySet());
    return own.size() <= keys.size() && own.equals(complete ? keys : keys.subList(0, own.size()));
  }

  private static boolean hasOneType(PathStatistics member) {
    return member.children.values().stream()
            .map(PathStatistics::type)
            .filter(Objects::nonNull)
            .distinct()
            .count()
        < 2;
  }

  /** Whether each key has values of one type in all the members. */
  private static boolean keysAgree(Collection<PathStatistics> members) {
    var types = new HashMap<String, Class<?>>();
    for (PathStatistics member : members) {
      for (var child : member.children.entrySet()) {
        Class<?> type = child.getValue().type();
        if (type != null && !types.computeIfAbsent(child.getKey(), key -> type).equals(type)) {
          return false;
        }
      }
    }
    return true;
  }
}
