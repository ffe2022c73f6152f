package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.error.Refusal;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Gathers the cells that end in anything but a refusal in words, one for each place in the code.
 */
final class Crashes {
  private final Map<String, String> inputs = new TreeMap<>();

  /** Whether the cell ran. */
  boolean runs(Notebook notebook, String cell, Object input) {
    try {
      notebook.run(cell);
      return true;
    } catch (Refusal refusal) {
      if (refusal.getMessage().matches("(?s).*(\tat |Exception).*")) {
        inputs.putIfAbsent(refusal.getMessage(), input.toString());
      }
    } catch (RuntimeException | StackOverflowError crash) {
      Throwable root = ExceptionUtils.getRootCause(crash);
      var place =
          Arrays.stream(root.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("dev."))
              .findFirst();
      inputs.putIfAbsent(
          root.getClass() + " at " + place, cell.lines().findFirst() + " after " + input);
    }
    return false;
  }

  void assertNone() {
    assertThat(inputs).isEmpty();
  }
}
