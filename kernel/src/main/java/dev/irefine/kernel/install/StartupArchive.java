package dev.irefine.kernel.install;

import java.io.IOException;
import java.nio.file.Files;

/**
 * An archive of the classes that a kernel loads, which speeds up its start. From Java 25 it is an
 * ahead-of-time (AOT) cache, which also tells the compilers what is hot, and before that it is for
 * class data sharing (CDS). It is valid only for the Java and the jars that made it, so each
 * installation builds one.
 */
public final class StartupArchive {
  /** Whether the archive keeps the profiles of methods, and so gains from a long training run. */
  public static final boolean HAS_PROFILES = Runtime.version().feature() >= 25;

  private static final String FILE = HAS_PROFILES ? "irefine.aot" : "irefine.jsa";
  private static final String PARTIAL = FILE + ".partial";
  private static final String RECORD =
      HAS_PROFILES ? "-XX:AOTCacheOutput=" : "-XX:ArchiveClassesAtExit=";

  private StartupArchive() {}

  /**
   * Runs the installed launcher, and records the classes that it loads.
   *
   * @param command one that does what a notebook does, and then ends
   * @return whether there is an archive now; without one IRefine only starts more slowly
   */
  public static boolean make(InstallLayout layout, String command) {
    var warmUp = new ProcessBuilder(layout.launcher().toString(), command);
    // A relative name, because the launcher splits this variable at spaces.
    warmUp.directory(layout.jars().toFile());
    warmUp.environment().put("IREFINE_JAVA_OPTS", RECORD + PARTIAL);
    try {
      if (!ProcessResult.run(warmUp).succeeded()) {
        return false;
      }
      // Java can crash on an incomplete archive, so rename it only once it is complete.
      Files.move(layout.jars().resolve(PARTIAL), layout.jars().resolve(FILE));
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
