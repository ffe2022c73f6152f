package dev.irefine.grid.source;

/** What users type for a source that is not a local path. */
public final class Addresses {
  private Addresses() {}

  /** A scheme has two letters or more, which tells it from a drive. */
  public static boolean isAddress(String typed) {
    return typed.matches("(?s)[A-Za-z][\\w+.-]+://.*");
  }

  /** In lower case or not, as typed. */
  public static String scheme(String address) {
    return address.substring(0, address.indexOf(':'));
  }

  /** Without any user and password, so that it may stand in outputs and saved projects. */
  public static String shown(String address) {
    return address.replaceFirst("://[^/?#:]*:[^/?#]*@", "://");
  }

  /** The host and the path alone. */
  public static String path(String address) {
    return shown(address).replaceFirst("^[^:]*://", "").replaceFirst("(?s)[?#].*", "");
  }
}
