package dev.irefine.kernel.command;

import dev.irefine.engine.launch.SparkHome;
import dev.irefine.kernel.install.Doctor;
import dev.irefine.kernel.install.Doctor.Finding;
import dev.irefine.kernel.install.Doctor.Verdict;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "doctor", description = "Checks Java, Jupyter, the kernel and the extension.")
final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    var findings = new ArrayList<>(Doctor.examine());
    try {
      WarmUpCommand.run(/* rounds= */ 0);
      findings.add(
          new Finding(Verdict.OK, "Spark runs on this machine, and cleaned a test table."));
    } catch (Refusal refusal) {
      findings.add(new Finding(Verdict.FAULT, String.valueOf(refusal.getMessage())));
    }
    SparkHome.in(System.getenv()).map(DoctorCommand::examine).ifPresent(findings::add);
    String master = System.getenv("IREFINE_SPARK_MASTER");
    if (master != null) {
      findings.add(
          new Finding(
              Verdict.NOTE,
              "Notebooks use the master " + master + ". Run %spark in one to try it."));
    }
    findings.forEach(
        finding ->
            spec.commandLine().getOut().printf("%-6s%s%n", finding.verdict(), finding.text()));
    return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.FAULT) ? 1 : 0;
  }

  private static Finding examine(SparkHome home) {
    try {
      home.requireSupported();
      return new Finding(
          Verdict.OK,
          "Notebooks use Spark %s, in %s.".formatted(home.version().orElseThrow(), home.folder()));
    } catch (Refusal refusal) {
      return new Finding(Verdict.FAULT, String.valueOf(refusal.getMessage()));
    }
  }
}
