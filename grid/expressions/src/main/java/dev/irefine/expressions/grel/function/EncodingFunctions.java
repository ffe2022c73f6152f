package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import com.google.common.net.UrlEscapers;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.text.Mojibake;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Escapes, binary encodings, character sets and digests. Bytes are UTF-8. */
final class EncodingFunctions {
  private static final Map<String, UnaryOperator<String>> ESCAPES =
      Map.of(
          "html",
          StringEscapeUtils::escapeHtml4,
          "xml",
          StringEscapeUtils::escapeXml11,
          "csv",
          StringEscapeUtils::escapeCsv,
          "javascript",
          StringEscapeUtils::escapeEcmaScript,
          "url",
          text -> URLEncoder.encode(text, UTF_8),
          "urlform",
          text -> URLEncoder.encode(text, UTF_8),
          "urlpath",
          text -> UrlEscapers.urlPathSegmentEscaper().escape(text).replace("%2F", "/"),
          "urlfragment",
          text -> UrlEscapers.urlFragmentEscaper().escape(text));
  private static final Map<String, UnaryOperator<String>> UNESCAPES =
      Map.of(
          "html", StringEscapeUtils::unescapeHtml4,
          "xml", StringEscapeUtils::unescapeXml,
          "csv", StringEscapeUtils::unescapeCsv,
          "javascript", StringEscapeUtils::unescapeEcmaScript,
          "url", text -> URLDecoder.decode(text, UTF_8));
  private static final ParameterType<BaseEncoding> BASE =
      ParameterType.oneOf(
          Map.of(
              "base16", BaseEncoding.base16(),
              "base32", BaseEncoding.base32(),
              "base32hex", BaseEncoding.base32Hex(),
              "base64", BaseEncoding.base64(),
              "base64url", BaseEncoding.base64Url()));
  private static final ParameterType<Charset> CHARSET =
      ParameterType.prepared(
          "the name of a character set",
          value -> value instanceof String name ? charset(name) : null);

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "escape(text, mode)",
                  "Rewrites the characters that have a special meaning in a format. The mode is html, xml, csv, javascript, url, urlform, urlpath or urlfragment.")
              .example("'R&D lab'.escape('url')", "R%26D+lab")
              .needs("text with no half of a surrogate pair")
              .nullIfLenient()
              .as(
                  ParameterType.of("text", Values::label),
                  STRING,
                  (text, mode) -> convert(ESCAPES, text, mode)),
          function(
                  "unescape(string, mode)",
                  "The opposite of escape. The mode is html, xml, csv, javascript or url.")
              .example("'caf&eacute;'.unescape('html')", "café")
              .needs("text whose escapes are all whole and valid")
              .nullIfLenient()
              .as(STRING, STRING, (text, mode) -> convert(UNESCAPES, text, mode)),
          function(
                  "encode(string, base)",
                  "Encodes as base16, base32, base32hex, base64 or base64url.")
              .example("'data'.encode('base64')", "ZGF0YQ==")
              .as(STRING, BASE, (text, base) -> base.encode(text.getBytes(UTF_8))),
          function("decode(string, base)", "The opposite of encode.")
              .example("'4F4B'.decode('base16')", "OK")
              .needs("text that is in that base")
              .as(STRING, BASE, (text, base) -> new String(base.decode(text), UTF_8)),
          function(
                  "reinterpret(text, actual, assumed?)",
                  "Repairs text that was read in the wrong encoding. Give the encoding that it really had, and then the one that it was read in.")
              .example("'cafÃ©'.reinterpret('utf-8', 'latin1')", "café")
              .needs("names of character sets, such as utf-8 and latin1")
              .as(
                  TEXT,
                  CHARSET,
                  CHARSET.or("UTF-8"),
                  (text, actual, assumed) -> new String(text.getBytes(assumed), actual)),
          function(
                  "repairEncoding(string)",
                  "Repairs the parts of a string that are UTF-8 misread as Windows-1252 or Latin-1, and keeps the rest.")
              .example("'ZÃ¼rich, Genève'.repairEncoding()", "Zürich, Genève")
              .as(STRING, Mojibake::repair),
          function("md5(text)", "The MD5 checksum of the text, in hexadecimal.")
              .example("'a'.md5()[0, 8]", "0cc175b9")
              .as(TEXT, DigestUtils::md5Hex),
          function("sha1(text)", "The SHA-1 checksum of the text, in hexadecimal.")
              .example("'a'.sha1()[0, 8]", "86f7e437")
              .as(TEXT, DigestUtils::sha1Hex));

  private EncodingFunctions() {}

  private static @Nullable Charset charset(String name) {
    if (name.isEmpty()) {
      return UTF_8;
    }
    return Charset.isSupported(name) ? Charset.forName(name) : null;
  }

  private static Object convert(
      Map<String, UnaryOperator<String>> modes, String text, String mode) {
    UnaryOperator<String> conversion = modes.get(mode.toLowerCase(Locale.ROOT));
    return conversion != null
        ? conversion.apply(text)
        : new CellError("The mode \"" + mode + "\" is not one of " + new TreeSet<>(modes.keySet()));
  }
}
