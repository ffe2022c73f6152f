package dev.irefine.workflow.footprint;

/**
 * Something that steps read and write. Columns are known by name, present or not.
 *
 * @param column empty unless the resource belongs to one column
 */
public record Resource(Type type, String column) {
  public static final Resource EVERY_COLUMN = new Resource(Type.EVERY_COLUMN, "");
  public static final Resource COLUMN_LIST = new Resource(Type.COLUMN_LIST, "");
  public static final Resource ROW_SET = new Resource(Type.ROW_SET, "");
  public static final Resource ROW_ORDER = new Resource(Type.ROW_ORDER, "");
  public static final Resource STARS = new Resource(Type.STARS, "");
  public static final Resource FLAGS = new Resource(Type.FLAGS, "");

  public static final Resource SCHEMA = new Resource(Type.SCHEMA, "");

  public static Resource cells(String column) {
    return new Resource(Type.CELLS, column);
  }

  public static Resource name(String column) {
    return new Resource(Type.NAME, column);
  }

  public static Resource declaredType(String column) {
    return new Resource(Type.DECLARED_TYPE, column);
  }

  public boolean isColumn() {
    return type == Type.CELLS || type == Type.NAME;
  }

  /** Whether reading this sees a write to {@code written}. */
  public boolean covers(Resource written) {
    return equals(written) || (type == Type.EVERY_COLUMN && written.isColumn());
  }

  /** Whether two steps that write it, and do not read it, may still change places. */
  public boolean writesCommute() {
    return type == Type.COLUMN_LIST || type == Type.ROW_SET;
  }

  @Override
  public String toString() {
    return switch (type) {
      case CELLS, NAME -> column;
      case DECLARED_TYPE -> "the declared type of " + column;
      case EVERY_COLUMN -> "every column";
      case COLUMN_LIST -> "the list of columns";
      case ROW_SET -> "the set of rows";
      case ROW_ORDER -> "the order of the rows";
      case STARS -> "the stars";
      case FLAGS -> "the flags";
      case SCHEMA -> "the saved schema";
    };
  }

  /** The kinds of resource. */
  public enum Type {
    /** What a column holds. */
    CELLS,
    /** That a column exists. A move reads only this, so it can swap with a transform. */
    NAME,
    /** The type that exports give a column. */
    DECLARED_TYPE,
    /** All columns at once, for a step whose columns are not known by name. */
    EVERY_COLUMN,
    COLUMN_LIST,
    /** Which rows there are and where: written by removals and sorts. */
    ROW_SET,
    /** Written by sorts alone, so that two removals commute and two sorts do not. */
    ROW_ORDER,
    STARS,
    FLAGS,
    SCHEMA
  }
}
