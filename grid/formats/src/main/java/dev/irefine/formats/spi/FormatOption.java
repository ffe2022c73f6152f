package dev.irefine.formats.spi;

import java.io.Serializable;

/**
 * An option that only some formats take. Formats that share an option share its constant.
 *
 * @param usage the name and then its value, if it has one, as help shows them: {@code --table NAME}
 */
public record FormatOption(String usage, String help) implements Serializable {
  /** With its dashes. */
  public String name() {
    return usage.split(" ", 2)[0];
  }
}
