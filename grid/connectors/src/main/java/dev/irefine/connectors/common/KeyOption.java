package dev.irefine.connectors.common;

import dev.irefine.formats.spi.FormatOption;

/** The option that every store of keys and values takes. */
public final class KeyOption {
  public static final FormatOption OPTION =
      new FormatOption("--key COLUMN", "HBase, SequenceFile: the column of the keys");

  /** What a load calls that column, unless it is told. */
  public static final String COLUMN = "key";

  private KeyOption() {}
}
