package dev.irefine.kernel.command;

import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.kernel.install.StartupArchive;
import dev.irefine.magics.Session;
import dev.irefine.magics.warmup.WarmUp;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;

/** Runs a few typical cells, for the start-up archive to record and for the doctor to check. */
@Command(name = WarmUpCommand.NAME, hidden = true)
final class WarmUpCommand implements Runnable {
  static final String NAME = "warm-up";

  private static final List<String> CELLS =
      List.of(
          "%%load\nid,city,total,day\n1, Oslo,2.5,2021-03-01\n2,\"Köln, D\",3,2021-03-02\n,oslo,,",
          "%export table.csv\n%load table.csv\n%describe\n%suggest",
          "%by-example short --from day --example 2021-03-01 '1 Mar'\n%undo",
          "%facet city --select oslo\n%facet total --type number = value.toNumber()\n%unfacet --all",
          "%transform city = value.trim().toTitlecase().replace(/\\s+/, ' ')",
          "%add-column year --from day = value.toDate('yyyy-MM-dd').datePart('years') + 1",
          "%mass-edit total --from 3 --to 4\n%rename day date\n%swap 1 2\n%undo 3\n%history",
          "%remove-rows --where 'cells.id.value == \"2\"'\n%cluster city --method fingerprint",
          "%join-cells city --separator ;\n%sort city\n%split-column city --separator ;",
          "%recipe steps.json\n%undo --to 0\n%apply steps.json\n%show");

  @Override
  public void run() {
    run(StartupArchive.HAS_PROFILES ? WarmUp.ROUNDS : 1);
  }

  /**
   * @param rounds of the {@link WarmUp} that follows the cells
   */
  static void run(int rounds) {
    try {
      Path folder = Files.createTempDirectory("irefine");
      Map<String, String> environment = Map.of("IREFINE_HOME", folder.toString());
      try (Session session = Session.start(folder, environment)) {
        var unseen = new Printer(new PrintWriter(Writer.nullWriter()));
        CELLS.forEach(cell -> session.run(cell, cell, unseen));
        var warmUp = new WarmUp(EngineSettings.from(environment), rounds);
        while (warmUp.hasSteps()) {
          warmUp.step();
        }
        KernelCommand.warmUpSockets(new SessionInterpreter(session, warmUp));
      } finally {
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (IOException e) {
      throw new Refusal("try the kernel", e.getMessage() + ". Check the temporary folder.", e);
    }
  }
}
