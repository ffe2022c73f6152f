package dev.irefine.kernel.protocol;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The process that launched the kernel. A kernel that outlived it would hold its memory forever.
 */
public final class ParentProcess {
  private ParentProcess() {}

  /** Completes when the launcher has ended, and never for a kernel that was started on its own. */
  public static CompletableFuture<?> exit(Map<String, String> environment) {
    String id = environment.getOrDefault("JPY_PARENT_PID", "");
    if (!id.matches("[1-9][0-9]{0,17}")) {
      return new CompletableFuture<>();
    }
    // On Windows the variable holds a handle, which Java cannot wait on. The launcher is then the
    // grandparent process, since cmd.exe runs the script.
    Optional<ProcessHandle> parent =
        System.getProperty("os.name", "").startsWith("Windows")
            ? ProcessHandle.current().parent().flatMap(ProcessHandle::parent)
            : ProcessHandle.of(Long.parseLong(id));
    return parent.isPresent() ? parent.get().onExit() : CompletableFuture.completedFuture(null);
  }
}
