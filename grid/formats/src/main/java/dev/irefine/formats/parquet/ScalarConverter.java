package dev.irefine.formats.parquet;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;

/**
 * Converts the primitive values of a column to cells. There is a subclass for each kind of physical
 * type.
 */
abstract sealed class ScalarConverter extends PrimitiveConverter {
  private ScalarConverter() {}

  /** Booleans and floating-point numbers, which have no logical types. */
  static final class Plain extends ScalarConverter {
    private final Consumer<Object> out;

    Plain(Consumer<Object> out) {
      this.out = out;
    }

    @Override
    public void addBoolean(boolean flag) {
      out.accept(flag);
    }

    /** Widens a float to the double with the same digits: 0.1 rather than 0.10000000149. */
    @Override
    public void addFloat(float number) {
      out.accept(Double.valueOf(Float.toString(number)));
    }

    @Override
    public void addDouble(double number) {
      out.accept(number);
    }
  }

  static final class Integers extends ScalarConverter {
    private final LongFunction<Object> conversion;
    private final Consumer<Object> out;

    Integers(LongFunction<Object> conversion, Consumer<Object> out) {
      this.conversion = conversion;
      this.out = out;
    }

    @Override
    public void addInt(int number) {
      addLong(number);
    }

    @Override
    public void addLong(long number) {
      out.accept(conversion.apply(number));
    }
  }

  /** Decodes each entry of a dictionary once. */
  static final class Bytes extends ScalarConverter {
    private final Function<Binary, Object> conversion;
    private final Consumer<Object> out;
    private Object[] entries = {};

    Bytes(Function<Binary, Object> conversion, Consumer<Object> out) {
      this.conversion = conversion;
      this.out = out;
    }

    @Override
    public void addBinary(Binary bytes) {
      out.accept(conversion.apply(bytes));
    }

    @Override
    public boolean hasDictionarySupport() {
      return true;
    }

    @Override
    public void setDictionary(Dictionary dictionary) {
      entries = new Object[dictionary.getMaxId() + 1];
      Arrays.setAll(entries, id -> conversion.apply(dictionary.decodeToBinary(id)));
    }

    @Override
    public void addValueFromDictionary(int id) {
      out.accept(entries[id]);
    }
  }
}
