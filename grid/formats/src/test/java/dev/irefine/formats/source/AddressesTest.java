package dev.irefine.formats.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://ann:secret@example.org/a.csv     | https://example.org/a.csv
          https://secret@example.org/a.csv         | https://example.org/a.csv
          https://example.org/a.csv?sig=secret&v=2 | https://example.org/a.csv?…
          https://ann:se/cret@example.org/a.csv    | https://…
          https://ann:s@e?cret@example.org/a.csv   | https://…
          https://example.org:8443/@ann/a.csv      | https://example.org:8443/@ann/a.csv
          hdfs://lake:8020/d?/year=2020            | hdfs://lake:8020/d?/year=2020
          /data/a@b?.csv                           | /data/a@b?.csv
          """)
  void whatMayBeASecretIsNotShown(String address, String shown) {
    assertThat(Addresses.shown(address)).isEqualTo(shown);
  }
}
