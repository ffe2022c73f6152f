package dev.irefine.grid.text.beidermorse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.language.bm.PhoneticEngine;
import org.apache.commons.lang3.StringUtils;

/** Reads a file of rules: a rule a line, in fields that spaces part, with Java's comments. */
final class RuleFile {
  private RuleFile() {}

  /** The fields of each rule, with those of included files in their place. */
  static Stream<List<String>> read(String name) {
    return text(name)
        .replaceAll("(?s)/\\*.*?\\*/|//\\V*", "")
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> List.of(StringUtils.split(line)))
        .flatMap(
            fields -> fields.get(0).equals("#include") ? read(fields.get(1)) : Stream.of(fields));
  }

  private static String text(String name) {
    try {
      return Resources.toString(Resources.getResource(PhoneticEngine.class, name + ".txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
