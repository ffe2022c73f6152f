package dev.irefine.kernel.command;

import dev.irefine.kernel.install.Distribution;
import dev.irefine.kernel.install.InstallLayout;
import dev.irefine.kernel.install.Installer;
import dev.irefine.kernel.install.StartupArchive;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "install", description = "Installs this command, and registers it with Jupyter.")
final class InstallCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private PrefixOption prefix;

  @Option(
      names = "--quick",
      description = "Skips building the archive that makes the kernel start faster.")
  private boolean quick;

  @Override
  public void run() {
    InstallLayout layout = prefix.layout();
    Installer.install(Distribution.running(), layout);
    spec.commandLine()
        .getOut()
        .printf(
            "Installed IRefine %s.%n  command: %s%n  kernel:  %s%n",
            VersionProvider.NUMBER, layout.launcher(), layout.kernelSpec());
    if (!quick && !StartupArchive.make(layout, WarmUpCommand.NAME)) {
      spec.commandLine()
          .getOut()
          .println(
              "The start-up archive could not be built, so the kernel starts more slowly. "
                  + "irefine doctor may say why.");
    }
  }
}
