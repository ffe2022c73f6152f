package dev.irefine.formats.spi;

import java.io.Serializable;

/**
 * An option of {@code %load} or {@code %export}. Formats that share an option must share one
 * constant.
 *
 * @param usage the name and any value, as help shows them: {@code --table NAME}
 */
public record FormatOption(String usage, String help) implements Serializable {
  /** The option's name, with its dashes. */
  public String name() {
    return usage.split(" ", 2)[0];
  }
}
