package dev.irefine.kernel.command;

import dev.irefine.kernel.install.InstallLayout;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses between the user's own installation and one under a folder. */
final class PrefixOption {
  @Option(
      names = "--prefix",
      paramLabel = "DIR",
      description = "Use DIR/bin, DIR/lib and DIR/share/jupyter, not the user's own folders.")
  private @Nullable Path prefix;

  InstallLayout layout() {
    return prefix == null
        ? InstallLayout.forUser(System.getenv(), System.getProperty("os.name", ""))
        : InstallLayout.under(prefix);
  }
}
