package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A table typed or pasted into a cell, as UTF-8. The whole text is sent to each task. */
public final class PastedSource implements Source {
  private static final long serialVersionUID = 1;

  private final byte[] utf8;

  public PastedSource(String text) {
    utf8 = text.getBytes(UTF_8);
  }

  @Override
  public String label() {
    return "the pasted table";
  }

  @Override
  public long size() {
    return utf8.length;
  }

  @Override
  public byte[] read(long from, long to) {
    return Arrays.copyOfRange(utf8, (int) from, (int) to);
  }
}
