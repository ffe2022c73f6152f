package dev.irefine.formats.parquet;

import java.util.List;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;

/** The converters of a group's fields, with what to do before and after each occurrence. */
final class FieldConverters extends GroupConverter {
  private final List<Converter> fields;
  private final Runnable before;
  private final Runnable after;

  FieldConverters(List<Converter> fields, Runnable before, Runnable after) {
    this.fields = fields;
    this.before = before;
    this.after = after;
  }

  @Override
  public Converter getConverter(int field) {
    return fields.get(field);
  }

  @Override
  public void start() {
    before.run();
  }

  @Override
  public void end() {
    after.run();
  }
}
