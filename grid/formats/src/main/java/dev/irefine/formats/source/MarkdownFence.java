package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The content of a fenced Markdown code block, as people copy it from a chat or a read-me. */
public record MarkdownFence(Source whole, long from, long size) implements Source {
  private static final int EDGE_BYTES = 64;
  private static final Pattern OPENING = Pattern.compile("```[\\w-]* *(?=\r?\n)");
  private static final Pattern CLOSING = Pattern.compile("(?<=\n)```\\s*\\z");

  /**
   * The content, if the source is one fenced block. It starts at the first line break, so that line
   * numbers stay the same.
   */
  public static Optional<Source> inside(Source source) {
    Matcher opening = OPENING.matcher(edge(source, 0));
    if (!opening.lookingAt()) {
      return Optional.empty();
    }
    long tail = Math.max(opening.end(), source.size() - EDGE_BYTES);
    Matcher closing = CLOSING.matcher(edge(source, tail));
    return closing.find()
        ? Optional.of(
            new MarkdownFence(source, opening.end(), tail + closing.start() - opening.end()))
        : Optional.empty();
  }

  @Override
  public String label() {
    return whole.label();
  }

  @Override
  public byte[] read(long start, long end) {
    return whole.read(from + start, from + end);
  }

  private static String edge(Source source, long at) {
    return new String(source.readUpTo(at, EDGE_BYTES), ISO_8859_1);
  }
}
