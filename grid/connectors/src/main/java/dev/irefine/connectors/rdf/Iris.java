package dev.irefine.connectors.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.recon.ServiceIdentity;
import java.net.URLEncoder;
import java.util.stream.IntStream;
import org.apache.jena.atlas.lib.IRILib;
import org.apache.jena.atlas.lib.StrUtils;
import org.apache.jena.rfc3986.IRI3986;
import org.apache.jena.rfc3986.IRIParseException;
import org.jspecify.annotations.Nullable;

/** Makes valid IRIs of text. */
final class Iris {
  /** The ASCII characters that no IRI may hold. */
  private static final char[] FORBIDDEN =
      IntStream.range(0, 128)
          .filter(next -> Character.isISOControl(next) || " \"<>\\^`{|}".indexOf(next) >= 0)
          .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
          .toString()
          .toCharArray();

  private Iris() {}

  /** Escapes text as one segment of a path. Different texts give different segments. */
  static String segment(String text) {
    if (text.equals(".") || text.equals("..")) {
      return text.replace(".", "%2E"); // A parser would resolve these away.
    }
    String ascii = escapeForbidden(IRILib.encodeUriComponent(text));
    return ascii.codePoints().allMatch(Iris::isPlain) ? ascii : IRILib.encodeNonASCII(ascii);
  }

  /**
   * Escapes spaces and the like in text that is meant as a whole IRI. Returns null if it is still
   * invalid.
   */
  static @Nullable String absolute(String text) {
    String escaped = escapeForbidden(text.strip());
    return isAbsolute(escaped) ? escaped : null;
  }

  /** An entity's IRI, or null if its service has no usable identifier space. */
  static @Nullable String entity(ServiceIdentity authority, String id) {
    return authority.uriOf(id).map(Iris::absolute).orElse(null);
  }

  static boolean isAbsolute(String text) {
    IRI3986 iri = parse(text);
    return iri != null && iri.hasScheme();
  }

  /**
   * Resolves a reference as OpenRefine's RDF extension does, so that published IRIs stay the same.
   * An invalid reference is form-encoded, and a base with a fragment is simply prepended.
   */
  static @Nullable String resolve(String base, String text) {
    if (isAbsolute(text)) {
      return text;
    } else if (text.contains("://") && absolute(text) != null) {
      return absolute(text);
    }
    String reference = parse(text) == null ? URLEncoder.encode(text, UTF_8) : text;
    if (base.contains("#")) {
      return absolute(base + reference);
    }
    IRI3986 root = parse(base);
    IRI3986 relative = parse(reference);
    return root == null || relative == null ? null : absolute(root.resolve(relative).str());
  }

  /**
   * Whether a character may stay unescaped. Direction marks, unusual spaces and symbols may not,
   * since IRIs forbid many of them.
   */
  private static boolean isPlain(int codePoint) {
    int type = Character.getType(codePoint);
    return codePoint < 128
        || Character.isLetterOrDigit(codePoint)
        || (codePoint < 0xFE00
            && (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK));
  }

  private static String escapeForbidden(String text) {
    return StrUtils.encodeHex(text, '%', FORBIDDEN);
  }

  private static @Nullable IRI3986 parse(String text) {
    try {
      return IRI3986.createSyntax(text);
    } catch (IRIParseException invalid) {
      return null;
    }
  }
}
