package dev.irefine.formats.encoding;

import static java.util.Map.entry;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The names of encodings, as browsers and Python mean them. Java gives some of the same names to
 * IBM's code pages, or to standards that are narrower than what programs write under them.
 */
public final class EncodingNames {
  /** Java's names for those that it lacks or takes for another encoding, by {@link #key}. */
  private static final Map<String, String> ALIASES =
      Map.ofEntries(
          entry("cp874", "x-windows-874"),
          entry("cp932", "windows-31j"),
          entry("cp949", "x-windows-949"),
          entry("uhc", "x-windows-949"),
          entry("cp950", "x-windows-950"),
          entry("xgbk", "GBK"),
          entry("mac", "x-MacRoman"),
          entry("macintosh", "x-MacRoman"),
          entry("maclatin2", "x-MacCentralEurope"),
          entry("iso88598i", "ISO-8859-8"),
          entry("utf8sig", "UTF-8"));

  /**
   * The encodings that programs really write under each name. A second encoding reads bytes that
   * the first leaves out.
   */
  private static final Map<String, List<String>> SUPERSETS =
      Map.ofEntries(
          entry("US-ASCII", List.of("windows-1252")),
          entry("ISO-8859-1", List.of("windows-1252", "ISO-8859-1")),
          entry("ISO-8859-9", List.of("windows-1254", "ISO-8859-9")),
          entry("TIS-620", List.of("x-windows-874")),
          entry("x-iso-8859-11", List.of("x-windows-874")),
          entry("Shift_JIS", List.of("windows-31j")),
          entry("EUC-JP", List.of("EUC-JP", "x-eucJP-Open")),
          entry("EUC-KR", List.of("x-windows-949")),
          entry("GB2312", List.of("GB18030", "x-mswin-936")),
          entry("GBK", List.of("GB18030", "x-mswin-936")),
          entry("Big5", List.of("x-windows-950", "x-MS950-HKSCS")));

  private EncodingNames() {}

  /** What a name may mean, the likelier first. None if it is no encoding's name. */
  public static List<Charset> meanings(String name) {
    return find(ALIASES.getOrDefault(key(name), name)).stream()
        .flatMap(found -> SUPERSETS.getOrDefault(found.name(), List.of(found.name())).stream())
        .map(Charset::forName)
        .toList();
  }

  private static Optional<Charset> find(String name) {
    try {
      return Optional.of(Charset.forName(name));
    } catch (IllegalArgumentException spelledOtherwise) {
      return Charset.availableCharsets().values().stream()
          .filter(charset -> names(charset).map(EncodingNames::key).anyMatch(key(name)::equals))
          .findFirst();
    }
  }

  private static Stream<String> names(Charset charset) {
    return Stream.concat(Stream.of(charset.name()), charset.aliases().stream());
  }

  /** So that {@code utf_16_le} is {@code UTF-16LE}. */
  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }
}
