package dev.irefine.formats.dbase;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.linuxense.javadbf.DBFDataType;
import com.linuxense.javadbf.DBFField;
import com.linuxense.javadbf.DBFReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/**
 * JavaDBF's reader, except for two types that it misreads. It drops the upper half of an amount of
 * money, and turns an impossible date into another day.
 */
final class DbaseReader extends DBFReader {
  private static final int CURRENCY_DECIMALS = 4;

  DbaseReader(InputStream in, Charset charset) {
    super(in, charset);
  }

  @Override
  protected @Nullable Object getFieldValue(DBFField field) throws IOException {
    if (field.getType() == DBFDataType.CURRENCY) {
      return BigDecimal.valueOf(Long.reverseBytes(dataInputStream.readLong()), CURRENCY_DECIMALS);
    } else if (field.getType() == DBFDataType.DATE) {
      return date(new String(dataInputStream.readNBytes(field.getLength()), US_ASCII).trim());
    }
    return super.getFieldValue(field);
  }

  /** Shapefiles write a missing date as zeros. What is not a date stays text. */
  private static @Nullable Object date(String written) {
    if (written.matches("0*")) {
      return null;
    }
    try {
      return LocalDate.parse(written, DateTimeFormatter.BASIC_ISO_DATE)
          .atStartOfDay()
          .atOffset(ZoneOffset.UTC);
    } catch (DateTimeParseException notADate) {
      return written;
    }
  }
}
