package dev.irefine.magics.commands.history;

import dev.irefine.engine.state.Page;
import dev.irefine.formats.text.TextFiles;
import dev.irefine.magics.commands.common.SourceGuard;
import dev.irefine.magics.commands.common.StalenessCheck;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.magics.view.history.AuditReport;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.project.Project;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** {@code %report}. */
final class ReportMagic {
  private static final Option ROWS =
      Option.of(
          "--rows N",
          "how many rows to show for each kind of change in a step. The default is 10, and 0 shows none");
  private static final Option FORCE =
      Option.of("--force", "write the report even while steps are parked");

  static final Magic MAGIC =
      Magic.of(
              "report PATH",
              "Writes a web page that tells what was done to the table, for an editor or an auditor. It lists each step with its counts, its warnings and examples of its changes.")
          .options(ROWS, FORCE)
          .example("%report cleaning.html")
          .doesReadOnly(ReportMagic::write)
          .keptInBatchJobs();

  private ReportMagic() {}

  private static void write(MagicContext context, Arguments arguments) {
    String name = arguments.operand(0);
    if (!FilenameUtils.isExtension(name.toLowerCase(Locale.ROOT), "html", "htm")) {
      throw arguments.misuse("it writes a web page, so the file's name must end in .html.");
    }
    int rows =
        arguments.number(ROWS, 0, Page.MAX_ROWS).map(Long::intValue).orElse(TableView.PAGE_ROWS);
    Project project = context.project();
    StalenessCheck.check(context, "report on", arguments.has(FORCE));
    if (context.output().needsReports()) {
      context.output().requireNoWarning(List.of());
      TextFiles.write(SourceGuard.target(context, name), new AuditReport(project, rows).html());
      context.show(
          Message.of(
              "Wrote a report of "
                  + Words.count(project.history().position(), "step")
                  + " to "
                  + name));
    }
  }
}
