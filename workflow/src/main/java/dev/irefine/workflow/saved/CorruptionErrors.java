package dev.irefine.workflow.saved;

import dev.irefine.formats.error.FileMessages;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The refusals for a saved project that cannot be read as it was written. */
final class CorruptionErrors {
  private CorruptionErrors() {}

  /**
   * @param file its path inside the project's folder
   * @param fault what is wrong with it, as in {@code is missing}
   */
  static Refusal to(String file, String fault) {
    return to(file, fault, null);
  }

  static Refusal unreadable(String file, IOException cause) {
    return new Refusal(
        "open the project",
        "reading "
            + file
            + " failed ("
            + FileMessages.cause(cause)
            + "). Check that you may read it.",
        cause);
  }

  static Refusal to(String file, String fault, @Nullable Throwable cause) {
    return new Refusal(
        "open the project",
        "it is damaged: "
            + file
            + " "
            + fault
            + ". Restore the folder from a copy, or save it again.",
        cause);
  }
}
