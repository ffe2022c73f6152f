package dev.irefine.kernel.command;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The version that the build wrote into the jar's manifest. */
final class VersionProvider implements IVersionProvider {
  static final String NUMBER =
      Objects.requireNonNullElse(
          VersionProvider.class.getPackage().getImplementationVersion(), "unpackaged");

  @Override
  public String[] getVersion() {
    return new String[] {"IRefine " + NUMBER};
  }
}
