package dev.irefine.kernel.command;

import dev.irefine.kernel.install.Distribution;
import dev.irefine.kernel.install.Installer;
import dev.irefine.kernel.install.Layout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "install", description = "Installs this command, and registers it with Jupyter.")
final class InstallCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private PrefixOption prefix;

  @Override
  public void run() {
    Layout layout = prefix.layout();
    Installer.install(Distribution.running(), layout);
    spec.commandLine()
        .getOut()
        .printf(
            "Installed IRefine %s.%n  command: %s%n  kernel:  %s%n",
            Version.NUMBER, layout.launcher(), layout.kernelSpec());
  }
}
