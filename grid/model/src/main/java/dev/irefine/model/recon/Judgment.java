package dev.irefine.model.recon;

import java.util.Locale;

/** What has been decided about a cell. */
public enum Judgment {
  NONE,
  MATCHED,
  /** The service does not know the entity yet. */
  NEW,
  /** The service could not be asked. */
  ERROR;

  public String json() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** As expressions and recipes spell it. */
  public String grel() {
    return this == ERROR ? "errors" : json();
  }
}
