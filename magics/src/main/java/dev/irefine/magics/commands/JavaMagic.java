package dev.irefine.magics.commands;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.grid.api.NotebookHost;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.jshell.CapturedOutput;
import dev.irefine.magics.jshell.Shell;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Provenance;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code %%java}. */
final class JavaMagic {
  private static final String SOURCE = "%%java";

  static final Magic MAGIC =
      Magic.of(
              "java",
              "Runs the Java code below `%%java`. In that code, `IRefine.rows()` gives the "
                  + "table as a Spark `JavaRDD`, and `IRefine.create` starts a project from rows.")
          .taking(Body.TEXT)
          .example("%%java\nIRefine.rows().map(row -> row.text(\"city\")).distinct().count()")
          .does(JavaMagic::run)
          .usingSelectionIf(call -> true);

  private JavaMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    String code = arguments.requiredBody();
    if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
      throw new Refusal(
          "run Java", "this Java has no compiler. Install a JDK, and run irefine install with it.");
    }
    Optional<String> value;
    try (var printed = new CapturedOutput()) {
      try {
        value = new CellHost(context).serve(() -> Shell.of(context.engine()).run(code));
      } catch (Refusal refusal) {
        throw printed.text().isEmpty() ? refusal : refusal.adding("It printed:\n" + printed.text());
      }
      if (!printed.text().isEmpty()) {
        show(context, printed.text());
      }
    }
    value.ifPresent(text -> show(context, text));
  }

  private static void show(MagicContext context, String text) {
    context.show(
        Message.of(""),
        message ->
            message.above(
                "message",
                JsonFields.object().put("text", text),
                Html.tag("pre").around(text),
                text));
  }

  private static final class CellHost extends NotebookHost {
    private final MagicContext context;

    CellHost(MagicContext context) {
      this.context = context;
    }

    @Override
    protected Engine engine() {
      return context.engine();
    }

    @Override
    protected GridState grid() {
      return context.grid();
    }

    @Override
    protected GridState grid(String project) {
      return Projects.named(context, project).grid();
    }

    @Override
    protected RowSet selected() {
      return context.matching();
    }

    @Override
    protected @Nullable Object parameter(String name) {
      return Expressions.parameter(context, name);
    }

    @Override
    protected void open(String project, LoadResult table) {
      Projects.open(context, project, new Provenance(SOURCE, List.of()), table);
    }
  }
}
