package dev.irefine.formats.source;

import dev.irefine.model.error.Refusal;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;

/**
 * A shell-style pattern for relative paths. {@code **} matches any number of folders, including
 * none.
 */
public final class Glob {
  private final String text;
  private final PathMatcher matcher;

  public Glob(String text) {
    this.text = text;
    try {
      this.matcher =
          FileSystems.getDefault().getPathMatcher("glob:" + text.replace("**/", "{**/,}"));
    } catch (PatternSyntaxException e) {
      throw new Refusal(
          "load",
          "%s is neither a file nor a valid pattern (%s). Check it."
              .formatted(text, e.getDescription()),
          e);
    }
  }

  public static boolean isPattern(String text) {
    return text.chars().anyMatch(character -> "*?[{".indexOf(character) >= 0);
  }

  public boolean matches(String name) {
    try {
      return name.equals(text) || matcher.matches(Path.of(name));
    } catch (InvalidPathException notOfThisSystem) {
      return false;
    }
  }

  /** The most path segments that a match can have. */
  int depth() {
    return text.contains("**") ? Integer.MAX_VALUE : text.split("/", -1).length;
  }
}
