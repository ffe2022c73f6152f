package dev.irefine.connectors.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.cell.Cells;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a cell is encoded in a store that holds only bytes. Numbers are big-endian, as Java writes
 * them.
 */
public enum ByteEncoding {
  TEXT,
  BASE64,
  LONG,
  INT,
  SHORT,
  DOUBLE,
  FLOAT,
  BOOLEAN;

  /** The name that {@code --binary} accepts. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether this encoding stores the cell. Only {@link #TEXT} can store the empty string. */
  public boolean stores(Object cell) {
    return this == TEXT || !Cells.isBlank(cell);
  }

  /**
   * Encodes a cell, or returns null if it is not of this type. Text such as {@code 12} counts as a
   * number.
   */
  public byte @Nullable [] encode(Object cell) {
    String text = Cells.label(cell);
    try {
      return switch (this) {
        case TEXT -> text.getBytes(UTF_8);
        case BASE64 -> Base64.getDecoder().decode(text);
        case LONG -> buffer().putLong(new BigDecimal(text).longValueExact()).array();
        case INT -> buffer().putInt(new BigDecimal(text).intValueExact()).array();
        case SHORT -> buffer().putShort(new BigDecimal(text).shortValueExact()).array();
        case DOUBLE ->
            buffer().putDouble(parseDecimal(text, BigDecimal::doubleValue).doubleValue()).array();
        case FLOAT ->
            buffer().putFloat(parseDecimal(text, BigDecimal::floatValue).floatValue()).array();
        case BOOLEAN -> text.matches("true|false") ? encodeBoolean(text.equals("true")) : null;
      };
    } catch (IllegalArgumentException | ArithmeticException wrongType) {
      return null;
    }
  }

  /** Decodes a cell, or returns null if the bytes are not of this type. */
  public @Nullable Object decode(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (width() > 0 && bytes.length != width()) {
      return null;
    }
    return switch (this) {
      case TEXT -> decodeUtf8(buffer);
      case BASE64 -> Base64.getEncoder().encodeToString(bytes);
      case LONG -> buffer.getLong();
      case INT -> (long) buffer.getInt();
      case SHORT -> (long) buffer.getShort();
      case DOUBLE -> buffer.getDouble();
      case FLOAT -> Double.valueOf(Float.toString(buffer.getFloat())); // 0.1 stays 0.1.
      case BOOLEAN -> bytes[0] != 0;
    };
  }

  /** The encoded length in bytes, or zero if it varies. */
  private int width() {
    return switch (this) {
      case TEXT, BASE64 -> 0;
      case LONG, DOUBLE -> Long.BYTES;
      case INT, FLOAT -> Integer.BYTES;
      case SHORT -> Short.BYTES;
      case BOOLEAN -> 1;
    };
  }

  private ByteBuffer buffer() {
    return ByteBuffer.allocate(width());
  }

  /**
   * Parses a decimal with BigDecimal, since {@code Double.valueOf} would also accept {@code 12d}
   * and {@code 0x1p3}.
   */
  private static Number parseDecimal(String text, Function<BigDecimal, Number> rounding) {
    if (text.matches("NaN|-?Infinity|-0\\.0")) {
      return Double.valueOf(text);
    }
    Number rounded = rounding.apply(new BigDecimal(text));
    if (Double.isInfinite(rounded.doubleValue())) {
      throw new ArithmeticException("too large");
    }
    return rounded;
  }

  /** Encodes a boolean as HBase does, with all bits set for true. */
  private static byte[] encodeBoolean(boolean value) {
    return new byte[] {(byte) (value ? -1 : 0)};
  }

  private static @Nullable String decodeUtf8(ByteBuffer bytes) {
    try {
      return UTF_8.newDecoder().decode(bytes).toString();
    } catch (CharacterCodingException malformed) {
      return null;
    }
  }
}
