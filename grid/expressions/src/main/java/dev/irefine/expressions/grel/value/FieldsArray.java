package dev.irefine.expressions.grel.value;

import org.jspecify.annotations.Nullable;

/** An array of rows or cells. A field of it is the array of that field of each element. */
public final class FieldsArray implements HasFields {
  private final @Nullable Object[] elements;

  public FieldsArray(@Nullable Object[] elements) {
    this.elements = elements;
  }

  @Nullable Object[] elements() {
    return elements;
  }

  @Override
  public Object field(String name) {
    @Nullable Object[] fields = new Object[elements.length];
    boolean nested = elements.length > 0;
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Values.field(elements[i], name);
      nested &= fields[i] == null || fields[i] instanceof HasFields;
    }
    return nested ? new FieldsArray(fields) : fields;
  }

  @Override
  public String type() {
    return "array";
  }
}
