package dev.irefine.magics;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.check.CheckMagics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.commands.explore.Previews;
import dev.irefine.magics.reference.NumberedReference;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.ColumnWildcard;
import dev.irefine.magics.syntax.ForeignCode;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Workspace;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Executes statements: magics, parameter assignments and bare expressions. */
final class StatementInterpreter implements Interpreter {
  private final Parameters parameters;

  StatementInterpreter(Map<String, String> environment) {
    parameters = new Parameters(environment);
  }

  Workspace initialWorkspace() {
    return parameters.initialWorkspace();
  }

  @Override
  public void execute(Statement statement, MagicContext context) {
    if (statement instanceof Statement.Invocation call) {
      Magic magic = Magics.require(call.name());
      Arguments arguments =
          ColumnWildcard.expand(
              Arguments.parse(magic.signature(), call, context.workspace().parameters()),
              () -> context.grid().names());
      if (magic.isRefreshable()) {
        context.output().recordCall(MagicCall.of(arguments));
      }
      PendingStepBarrier.prepare(context, magic, call, arguments);
      context
          .progress()
          .follow("Running %" + magic.name(), () -> magic.action().accept(context, arguments));
      PendingStepBarrier.resumeStopped(context);
    } else if (statement instanceof Statement.Assignment assignment) {
      parameters.assign(context, assignment);
    } else if (statement instanceof Statement.BareExpression bare) {
      PendingStepBarrier.prepare(context, bare.code());
      Magics.refuseMissingPercent(bare.code());
      ForeignCode.refuse(bare.code());
      ForeignCode.refuseFileName(bare.code());
      Previews.bare(context, bare.code());
    }
    context.output().showQueued();
  }

  @Override
  public boolean isReadOnly(Statement statement) {
    return statement instanceof Statement.Invocation call
        ? Magics.named(call.name())
            .filter(magic -> magic.traits().isReadOnly().test(call))
            .isPresent()
        : statement instanceof Statement.BareExpression;
  }

  @Override
  public boolean isCheck(Statement statement) {
    return statement instanceof Statement.Invocation call && CheckMagics.isCheck(call.name());
  }

  @Override
  public boolean isLocalStep(Statement statement) {
    return statement instanceof Statement.Invocation call
        && Magics.named(call.name())
            .map(magic -> magic.signature().options())
            .filter(options -> options.contains(Steps.LABEL))
            .filter(options -> Collections.disjoint(options, ServiceOptions.REQUEST_OPTIONS))
            .isPresent();
  }

  @Override
  public boolean isKeptInBatchJobs(Statement statement) {
    return statement instanceof Statement.Invocation call
        ? Magics.named(call.name()).filter(magic -> magic.traits().isKeptInBatchJobs()).isPresent()
        : statement instanceof Statement.Assignment;
  }

  /** Whether a statement is sure to change nothing and to write no file. */
  boolean onlyLooks(Statement statement) {
    if (!(statement instanceof Statement.Invocation call)) {
      return isReadOnly(statement);
    }
    List<Option> writing = Magics.require(call.name()).traits().omittedOnRefresh();
    return isReadOnly(call) && writing != null && writing.stream().noneMatch(call::has);
  }

  @Override
  public boolean runsAtItsCell(Statement statement) {
    return statement instanceof Statement.Invocation call
        && Magics.named(call.name()).filter(magic -> magic.traits().runsAtItsCell()).isPresent();
  }

  @Override
  public boolean usesSelection(Statement statement) {
    return statement instanceof Statement.Invocation call
        && (call.has(RowOptions.SELECTED)
            || Magics.named(call.name())
                .filter(magic -> magic.traits().usesSelection().test(call))
                .isPresent());
  }

  @Override
  public List<NumberedReference> references(Statement statement) {
    return statement instanceof Statement.Invocation call && !isReadOnly(call)
        ? Magics.named(call.name())
            .map(magic -> NumberedReference.in(call, magic.signature()))
            .orElse(List.of())
        : List.of();
  }
}
