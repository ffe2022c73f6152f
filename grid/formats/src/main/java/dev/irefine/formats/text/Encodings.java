package dev.irefine.formats.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.encoding.EncodedBytes;
import dev.irefine.formats.source.Source;
import dev.irefine.model.error.Refusal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Names the encoding of a file, with its byte order, since each block is decoded alone. */
final class Encodings {
  private static final int NEARBY_BYTES = 64;

  private Encodings() {}

  /**
   * @param extent how many bytes to search for signs of the encoding
   */
  static Charset of(Source source, Optional<String> given, long extent) {
    EncodedBytes bytes = bytes(source, 0, Math.min(extent, source.size()));
    Charset charset =
        given.isPresent()
            ? bytes.named(given.get()).orElseThrow(() -> unknown(given.get()))
            : bytes.encoding();
    byte[] sample = source.readUpTo(0, 1);
    boolean littleEndian = sample.length > 0 && sample[0] != 0 && sample[0] != (byte) 0xFE;
    return switch (charset.name()) {
      case "UTF-16", "x-UTF-16LE-BOM" -> littleEndian ? UTF_16LE : UTF_16BE;
      case "UTF-32" -> Charset.forName(littleEndian ? "UTF-32LE" : "UTF-32BE");
      default -> requireSplittable(charset);
    };
  }

  /** What to do about bad bytes at a position. It names only encodings that read the whole file. */
  static String advice(Source source, long position) {
    EncodedBytes whole = bytes(source, 0, source.size());
    EncodedBytes nearby =
        bytes(
            source,
            Math.max(0, position - NEARBY_BYTES),
            Math.min(source.size(), position + NEARBY_BYTES));
    List<String> options =
        Stream.concat(whole.likeliest(), nearby.likeliest())
            .distinct()
            .filter(charset -> isSplittable(charset) && whole.isReadBy(charset))
            .limit(2)
            .map(charset -> "--encoding " + charset.name())
            .toList();
    return options.isEmpty()
        ? "Correct that line, or name the file's encoding with --encoding."
        : "Correct that line. If the whole file is in another encoding, try "
            + String.join(" or ", options)
            + ".";
  }

  private static EncodedBytes bytes(Source source, long from, long to) {
    return new EncodedBytes(() -> source.stream(from, to), source.contentType());
  }

  private static Refusal unknown(String name) {
    return new Refusal(
        "load",
        "there is no encoding \"%s\". Give --encoding a name such as UTF-8, UTF-16 or windows-1252."
            .formatted(name));
  }

  /** EBCDIC moves the punctuation, and in ISO-2022 a byte's meaning depends on all before it. */
  private static boolean isSplittable(Charset charset) {
    String marks = "\"\r\n";
    boolean keepsAscii = new String(marks.getBytes(UTF_8), charset).equals(marks);
    return charset.name().startsWith("UTF")
        || (keepsAscii && charset.canEncode() && !charset.name().contains("2022"));
  }

  private static Charset requireSplittable(Charset charset) {
    if (isSplittable(charset)) {
      return charset;
    }
    throw new Refusal(
        "load",
        charset
            + " cannot be read in parallel. Save the file as UTF-8, or name its real encoding with --encoding.");
  }
}
