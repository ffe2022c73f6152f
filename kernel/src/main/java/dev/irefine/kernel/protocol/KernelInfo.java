package dev.irefine.kernel.protocol;

/** What a kernel says about itself in a {@code kernel_info_reply}. */
public record KernelInfo(
    String implementation, String implementationVersion, String banner, Language languageInfo) {

  /** Front ends store this in the notebook, and choose highlighting and file names by it. */
  public record Language(
      String name, String version, String mimetype, String fileExtension, String pygmentsLexer) {}
}
