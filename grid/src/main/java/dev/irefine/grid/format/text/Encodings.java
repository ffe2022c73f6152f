package dev.irefine.grid.format.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Refusal;
import java.nio.charset.Charset;

/** Names the encoding of a file, with its byte order, since each block is decoded alone. */
final class Encodings {
  private Encodings() {}

  static Charset named(String name, byte[] sample) {
    Charset charset;
    try {
      charset = Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "load",
          "there is no encoding \""
              + name
              + "\". Give --encoding a name such as UTF-8, UTF-16 or windows-1252.",
          e);
    }
    boolean littleEndian = sample.length > 0 && sample[0] != 0 && sample[0] != (byte) 0xFE;
    return switch (charset.name()) {
      case "UTF-16", "x-UTF-16LE-BOM" -> littleEndian ? UTF_16LE : UTF_16BE;
      case "UTF-32" -> Charset.forName(littleEndian ? "UTF-32LE" : "UTF-32BE");
      default -> requireSplittable(charset);
    };
  }

  /** EBCDIC moves the punctuation, and in ISO-2022 a byte's meaning depends on all before it. */
  private static Charset requireSplittable(Charset charset) {
    String marks = "\"\r\n";
    boolean keepsAscii = new String(marks.getBytes(UTF_8), charset).equals(marks);
    if (charset.name().startsWith("UTF")
        || (keepsAscii && charset.canEncode() && !charset.name().contains("2022"))) {
      return charset;
    }
    throw new Refusal(
        "load",
        charset
            + " cannot be read in parallel. Save the file as UTF-8, or name its real encoding with --encoding.");
  }
}
