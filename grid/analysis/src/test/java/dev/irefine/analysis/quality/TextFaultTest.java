package dev.irefine.analysis.quality;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextFaultTest {
  /** A second space keeps a text from being cleared, so that every test is run on it. */
  @Test
  void theQuickTestClearsNoTextThatHasAFault() {
    for (char c = 0; c < 0x3100; c++) {
      for (String text : List.of("" + c, "ZÃ" + c + "rich")) {
        byte[] utf8 = text.getBytes(UTF_8);
        if (TextFault.isPlain(utf8, 0, utf8.length)) {
          var found = EnumSet.noneOf(TextFault.class);
          TextFault.addThoseIn(text + "  " + text, found);
          assertThat(found).as(text).containsExactly(TextFault.REPEATED_SPACE);
        }
      }
    }
  }
}
