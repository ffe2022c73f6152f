package dev.irefine.magics.commands;

import dev.irefine.engine.spark.SparkMonitor;
import dev.irefine.engine.state.Column;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.SparkView;
import java.util.List;

/** {@code %spark}. */
final class SparkMagic {
  private static final Option UI =
      Option.of(
          "--ui",
          "turn on Spark's monitoring pages. Only a browser on the kernel's machine can "
              + "open them");

  static final Magic MAGIC =
      Magic.of(
              "spark",
              "Shows where Spark runs, how much memory and disk it uses, and how much of each"
                  + " column it has stored.")
          .options(UI)
          .example("%spark")
          .doesReadOnly(SparkMagic::show)
          .waiting(Waiting.FOR_NOTHING);

  private SparkMagic() {}

  private static void show(MagicContext context, Arguments arguments) {
    var spark = new SparkMonitor(context.engine());
    if (arguments.has(UI)) {
      spark.startWebUi();
    }
    List<Column> columns =
        context
            .workspace()
            .currentProject()
            .map(project -> project.grid().columns())
            .orElse(List.of());
    var view = new SparkView(spark.status(), columns, spark.webUi());
    context.show(view.message(), view::under);
  }
}
