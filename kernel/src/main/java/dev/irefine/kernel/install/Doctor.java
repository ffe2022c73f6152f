package dev.irefine.kernel.install;

import dev.irefine.magics.jupyterlab.LabExtension;
import dev.irefine.model.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Checks Java, Jupyter and the installation, and gives a remedy for each problem. */
public final class Doctor {
  private static final String INSTALL = "Run irefine install.";

  private final List<Finding> findings = new ArrayList<>();

  private Doctor() {}

  public static List<Finding> examine() {
    var doctor = new Doctor();
    doctor.java();
    doctor.jars();
    ProcessResult paths = jupyter("--paths", "--json");
    if (paths.succeeded()) {
      List<Path> folders =
          Json.parse(paths.output())
              .path("data")
              .valueStream()
              .map(data -> Path.of(data.asText()))
              .toList();
      doctor.add(Verdict.OK, "Jupyter is on PATH.");
      doctor.kernel(folders);
      doctor.extension(folders);
    } else {
      doctor.add(
          Verdict.FAULT,
          "Jupyter is not on PATH. Activate its environment, or install it: pip install jupyterlab");
    }
    return doctor.findings;
  }

  private void java() {
    add(
        Verdict.OK,
        "Java " + Runtime.version().feature() + " is in " + System.getProperty("java.home") + ".");
    if (ToolProvider.findFirst("javac").isEmpty()) {
      add(
          Verdict.NOTE,
          "This Java has no compiler, which only %%java needs. For that, install a JDK.");
    }
    if (!System.getProperty("java.vm.info", "").contains("sharing")) {
      add(
          Verdict.NOTE,
          "This Java has no class data archive, so the kernel starts more slowly. Run "
              + "java -Xshare:dump, and then irefine install.");
    }
  }

  private void jars() {
    Distribution running = Distribution.running();
    if (!running.isWhole()) {
      add(
          Verdict.FAULT,
          "Some jars of "
              + running.mainJar()
              + " are missing. Install again, from the release archive or a clone.");
    }
  }

  private void kernel(List<Path> folders) {
    Optional<Path> spec = first(folders, "kernels/irefine/kernel.json");
    if (spec.isEmpty()) {
      add(
          Verdict.FAULT,
          "Jupyter does not know the kernel. "
              + INSTALL
              + " After --prefix DIR, set JUPYTER_PATH=DIR/share/jupyter.");
      return;
    }
    String launcher = KernelSpec.launcher(spec.get());
    ProcessResult version = ProcessResult.run(new ProcessBuilder(launcher, "--version"));
    if (version.succeeded()) {
      add(Verdict.OK, "The kernel is " + version.output() + ", at " + launcher + ".");
    } else {
      add(Verdict.FAULT, "The kernel in " + spec.get() + " does not start. " + INSTALL);
    }
  }

  private void extension(List<Path> folders) {
    ProcessResult lab = jupyter("lab", "--version");
    if (!lab.succeeded() || lab.output().matches("[0-3]\\..*")) {
      add(
          Verdict.NOTE,
          "There is no JupyterLab 4, so outputs cannot be clicked. For that: pip install --upgrade jupyterlab");
    } else if (first(folders, "labextensions/" + LabExtension.NAME + "/package.json").isEmpty()) {
      add(Verdict.FAULT, "JupyterLab does not know the extension. " + INSTALL);
    } else {
      add(Verdict.OK, "JupyterLab " + lab.output() + " has the extension.");
    }
  }

  private void add(Verdict verdict, String text) {
    findings.add(new Finding(verdict, text));
  }

  /** Jupyter takes a file from the first of its folders that has it. */
  private static Optional<Path> first(List<Path> folders, String file) {
    return folders.stream().map(folder -> folder.resolve(file)).filter(Files::exists).findFirst();
  }

  private static ProcessResult jupyter(String... arguments) {
    return ProcessResult.run(
        new ProcessBuilder(Stream.concat(Stream.of("jupyter"), Stream.of(arguments)).toList()));
  }

  public record Finding(Verdict verdict, String text) {}

  public enum Verdict {
    OK,
    /** Something optional is missing. */
    NOTE,
    FAULT
  }
}
