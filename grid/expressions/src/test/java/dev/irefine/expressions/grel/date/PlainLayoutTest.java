package dev.irefine.expressions.grel.date;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainLayoutTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyy-MM-dd",
        "d/M/yyyy",
        "MM.dd.yyyy HH:mm",
        "yyyy-MM-dd'T'H:m:ss",
        "dd/mm/yyyy",
        "MM-dd",
        "d d",
        "yyyyMMdd",
        "ddMMyyyy HHmm",
        "d MMM yyyy",
        "MMMM d, yyyy",
        "d.M."
      })
  void readsWhatTheLenientReaderDoesOrNothing(String pattern) {
    PlainLayout layout = PlainLayout.of(pattern);
    DatePattern general = DatePattern.of(List.of(pattern), () -> null, /* lenient= */ true).get(0);
    var random = new Random(6);
    int read = 0;
    for (int i = 0; i < 5000; i++) {
      String text =
          Pattern.compile("([yMdHms])\\1*")
              .matcher(pattern.replace("'", ""))
              .replaceAll(field -> number(random, field.group()));
      OffsetDateTime date = layout.read(text);
      if (date != null) {
        assertThat(date).as(text).isEqualTo(general.readGenerally(text));
        read++;
      }
    }
    assertThat(read).isBetween(100, 4900);
  }

  private static String number(Random random, String field) {
    if (random.nextInt(10) == 0) {
      return Samples.text(random, "0123 -", 5);
    }
    if (field.startsWith("MMM")) {
      return List.of("Jan", "may", "JUNE", "Sept", "September", "Marc").get(random.nextInt(6));
    }
    int value = random.nextInt(field.startsWith("y") ? 2200 : field.startsWith("M") ? 14 : 33);
    return (random.nextBoolean() && value < 10 ? "0" : "") + value;
  }
}
