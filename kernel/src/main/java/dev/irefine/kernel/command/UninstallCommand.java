package dev.irefine.kernel.command;

import dev.irefine.kernel.install.InstallLayout;
import dev.irefine.kernel.install.Installer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "uninstall", description = "Removes what install wrote.")
final class UninstallCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private PrefixOption prefix;

  @Override
  public void run() {
    InstallLayout layout = prefix.layout();
    Installer.uninstall(layout);
    spec.commandLine().getOut().println("Removed IRefine from " + layout.prefix() + ".");
  }
}
