package dev.irefine.connectors.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Random;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteEncodingTest {
  @Test
  void bytesAreHBasesOwnAndSurviveALoadAndAnExport() {
    var random = new Random(9);
    for (int i = 0; i < 2000; i++) {
      long bits = i < 2 ? (long) i << 63 : random.nextLong();
      double real = Double.longBitsToDouble(bits);
      assertSurvives(ByteEncoding.LONG, Bytes.toBytes(bits), bits);
      assertSurvives(ByteEncoding.INT, Bytes.toBytes((int) bits), (long) (int) bits);
      assertSurvives(ByteEncoding.SHORT, Bytes.toBytes((short) bits), (long) (short) bits);
      assertSurvives(
          ByteEncoding.DOUBLE, Bytes.toBytes(Double.isNaN(real) ? Double.NaN : real), real);
      assertSurvives(ByteEncoding.FLOAT, Bytes.toBytes(i / 10f), i / 10.0);
      assertSurvives(ByteEncoding.BOOLEAN, Bytes.toBytes(bits < 0), bits < 0);
      byte[] any = Bytes.toBytes(bits);
      assertSurvives(ByteEncoding.BASE64, any, Base64.getEncoder().encodeToString(any));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LONG, 1.5",
    "LONG, 1e999999999",
    "INT, 2147483648",
    "DOUBLE, 12d",
    "FLOAT, 1e300",
    "BOOLEAN, yes",
    "BASE64, a b"
  })
  void aCellThatWouldChangeHasNoBytes(ByteEncoding encoding, String cell) {
    assertThat(encoding.encode(cell)).isNull();
  }

  private static void assertSurvives(ByteEncoding encoding, byte[] bytes, Object cell) {
    assertThat(encoding.decode(bytes)).isEqualTo(cell);
    assertThat(encoding.encode(cell)).isEqualTo(bytes);
  }
}
