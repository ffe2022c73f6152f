package dev.irefine.analysis.quality;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TyposTest {
  @ParameterizedTest
  @CsvSource({
    "Leads, Leeds",
    "Birmignham, Birmingham",
    "st louis, St. Louis",
    "c0unty h0spital 0ffice, county hospital office",
    "35323, 35233",
    "(205) 325-8101, (205) 325-8107",
    "1O5, 105"
  })
  void aSlipResemblesWhatWasMeant(String typed, String meant) {
    assertThat(Typos.resembles(typed, meant)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "8.99, 9.99",
    "-5, 5",
    "52000, 53000",
    "2021-03-04, 2021-03-05",
    "20210304, 20210305",
    "7:10 a.m., 7:10 p.m.",
    "Type A, Type B",
    "Class II, Class III",
    "AA+, AA",
    "unpaid, paid",
    "inactive, active",
    "aspirin given at arrival, aspirin given at discharge"
  })
  void anotherValidValueDoesNot(String value, String usual) {
    assertThat(Typos.resembles(value, usual)).isFalse();
    assertThat(Typos.resembles(usual, value)).isFalse();
  }
}
