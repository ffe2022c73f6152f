package dev.irefine.connectors.common;

import dev.irefine.formats.spi.FormatOption;

/** The option {@code --key}, which all key-value stores share. */
public final class KeyOption {
  public static final FormatOption OPTION =
      new FormatOption("--key COLUMN", "HBase, SequenceFile: the column that holds each row's key");

  /** The default name of the key column in a load. */
  public static final String COLUMN = "key";

  private KeyOption() {}
}
