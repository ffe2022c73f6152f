package dev.irefine.workflow.recipe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.plugin.Plugins;
import dev.irefine.model.plugin.Registry;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.OperationType;
import dev.irefine.workflow.operation.Overlay;
import dev.irefine.workflow.operation.RdfMapping;
import dev.irefine.workflow.operation.cells.CellEdit;
import dev.irefine.workflow.operation.cells.CellJoin;
import dev.irefine.workflow.operation.cells.CellSplit;
import dev.irefine.workflow.operation.cells.DownwardEdit;
import dev.irefine.workflow.operation.cells.DownwardScan;
import dev.irefine.workflow.operation.cells.MassEdit;
import dev.irefine.workflow.operation.cells.MostCommonEdit;
import dev.irefine.workflow.operation.cells.TextTransform;
import dev.irefine.workflow.operation.cells.TypeConversion;
import dev.irefine.workflow.operation.check.RowRejection;
import dev.irefine.workflow.operation.check.TypeDeclaration;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnMove;
import dev.irefine.workflow.operation.columns.ColumnMultiRemoval;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.columns.ColumnRename;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import dev.irefine.workflow.operation.columns.ColumnShift.Direction;
import dev.irefine.workflow.operation.columns.ColumnSplit;
import dev.irefine.workflow.operation.duplicates.DuplicateMerge;
import dev.irefine.workflow.operation.duplicates.DuplicateSearch;
import dev.irefine.workflow.operation.judge.JudgmentOperation;
import dev.irefine.workflow.operation.judge.JudgmentRule;
import dev.irefine.workflow.operation.judge.ReconCopy;
import dev.irefine.workflow.operation.judge.SimilarCells;
import dev.irefine.workflow.operation.projects.AuthorityExtension;
import dev.irefine.workflow.operation.projects.AuthorityReconciliation;
import dev.irefine.workflow.operation.projects.FuzzyLookup;
import dev.irefine.workflow.operation.projects.ProjectAppend;
import dev.irefine.workflow.operation.projects.ProjectJoin;
import dev.irefine.workflow.operation.projects.ProjectLookup;
import dev.irefine.workflow.operation.projects.TableRestoration;
import dev.irefine.workflow.operation.reshape.Columnization;
import dev.irefine.workflow.operation.reshape.ColumnsToRows;
import dev.irefine.workflow.operation.reshape.Denormalization;
import dev.irefine.workflow.operation.reshape.RowGrouping;
import dev.irefine.workflow.operation.reshape.RowsToColumns;
import dev.irefine.workflow.operation.rows.DuplicateRemoval;
import dev.irefine.workflow.operation.rows.RowAddition;
import dev.irefine.workflow.operation.rows.RowKeeping;
import dev.irefine.workflow.operation.rows.RowMarking.Mark;
import dev.irefine.workflow.operation.rows.RowRemoval;
import dev.irefine.workflow.operation.rows.RowReorder;
import dev.irefine.workflow.operation.service.DataExtension;
import dev.irefine.workflow.operation.service.Fetch;
import dev.irefine.workflow.operation.service.Reconciliation;
import java.util.List;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/** Every operation, by the name that it has in JSON. A built-in one has an entry here. */
public final class Operations {
  private static final List<OperationType> BUILT_IN =
      List.of(
          new OperationType(Overlay.RDF, Overlay::read),
          new OperationType(RdfMapping.OP, RdfMapping::read),
          new OperationType(Overlay.WIKIBASE, Overlay::read),
          new OperationType(TextTransform.OP, TextTransform::read),
          new OperationType(TypeConversion.OP, TypeConversion::read),
          new OperationType(MassEdit.OP, MassEdit::read),
          new OperationType(CellEdit.OP, CellEdit::read),
          new OperationType(MostCommonEdit.OP, MostCommonEdit::read),
          new OperationType(
              DownwardScan.FILL.op(), json -> DownwardEdit.read(json, DownwardScan.FILL)),
          new OperationType(
              DownwardScan.BLANK.op(), json -> DownwardEdit.read(json, DownwardScan.BLANK)),
          new OperationType(CellSplit.OP, CellSplit::read),
          new OperationType(CellJoin.OP, CellJoin::read),
          new OperationType(ColumnSplit.OP, ColumnSplit::read),
          new OperationType(ColumnAddition.OP, ColumnAddition::read),
          new OperationType(ColumnRemoval.OP, ColumnRemoval::read),
          new OperationType(ColumnMultiRemoval.OP, ColumnMultiRemoval::read),
          new OperationType(ColumnRename.OP, ColumnRename::read),
          new OperationType(ColumnMove.OP, ColumnMove::read),
          new OperationType(Direction.FIRST.op(), Direction.FIRST::read),
          new OperationType(Direction.LAST.op(), Direction.LAST::read),
          new OperationType(Direction.LEFT.op(), Direction.LEFT::read),
          new OperationType(Direction.RIGHT.op(), Direction.RIGHT::read),
          new OperationType(ColumnReorder.OP, ColumnReorder::read),
          new OperationType(RowRemoval.OP, RowRemoval::read),
          new OperationType(RowKeeping.OP, RowKeeping::read),
          new OperationType(DuplicateRemoval.OP, DuplicateRemoval::read),
          new OperationType(RowRejection.OP, RowRejection::read),
          new OperationType(TypeDeclaration.OP, TypeDeclaration::read),
          new OperationType(DuplicateSearch.OP, DuplicateSearch::read),
          new OperationType(DuplicateMerge.OP, DuplicateMerge::read),
          new OperationType(RowReorder.OP, RowReorder::read),
          new OperationType(RowAddition.OP, RowAddition::read),
          new OperationType(Mark.STAR.op(), Mark.STAR::read),
          new OperationType(Mark.FLAG.op(), Mark.FLAG::read),
          new OperationType(ColumnsToRows.OP, ColumnsToRows::read),
          new OperationType(RowsToColumns.OP, RowsToColumns::read),
          new OperationType(Columnization.OP, Columnization::read),
          new OperationType(RowGrouping.OP, RowGrouping::read),
          new OperationType(Denormalization.OP, json -> new Denormalization()),
          new OperationType(Fetch.OP, Fetch::read),
          new OperationType(Reconciliation.OP, Reconciliation::read),
          new OperationType(DataExtension.OP, DataExtension::read),
          new OperationType(
              JudgmentRule.Best.OP, JudgmentOperation.reader(json -> new JudgmentRule.Best())),
          new OperationType(
              JudgmentRule.Specific.OP, JudgmentOperation.reader(JudgmentRule.Specific::read)),
          new OperationType(
              JudgmentRule.Identifiers.OP,
              JudgmentOperation.reader(JudgmentRule.Identifiers::read)),
          new OperationType(JudgmentRule.New.OP, JudgmentOperation.reader(JudgmentRule.New::read)),
          new OperationType(
              JudgmentRule.Discard.OP, JudgmentOperation.reader(JudgmentRule.Discard::read)),
          new OperationType(SimilarCells.OP, JudgmentOperation.reader(SimilarCells::read)),
          new OperationType(
              SimilarCells.Clear.OP, JudgmentOperation.reader(SimilarCells.Clear::read)),
          new OperationType(ReconCopy.OP, ReconCopy::read),
          new OperationType(ProjectAppend.OP, ProjectAppend::read),
          new OperationType(ProjectLookup.OP, ProjectLookup::read),
          new OperationType(FuzzyLookup.OP, FuzzyLookup::read),
          new OperationType(AuthorityReconciliation.OP, AuthorityReconciliation::read),
          new OperationType(AuthorityExtension.OP, AuthorityExtension::read),
          new OperationType(ProjectJoin.OP, ProjectJoin::read),
          new OperationType(TableRestoration.OP, json -> new TableRestoration()));

  public static final Registry<OperationType> TYPES =
      new Registry<>(OperationType.class, "operation", BUILT_IN);

  private Operations() {}

  public static Operation read(JsonNode json) {
    var fields = new JsonFields(json);
    String op = fields.text("op");
    return TYPES.find(op).orElseThrow(() -> unknown(op)).reader().apply(fields);
  }

  private static Refusal unknown(String op) {
    String plugin = StringUtils.substringBefore(op, "/");
    String remedy =
        plugin.equals(op)
                || plugin.equals("core")
                || plugin.equals("irefine")
                || Plugins.installed().has(plugin)
            ? "Take that step out of the recipe."
            : "It needs the plugin %s. Install that with irefine plugin add, or take the step out of the recipe."
                .formatted(plugin);
    return new Refusal(
        "read the operation",
        "IRefine has no operation \"%s\". %s"
            .formatted(op, Suggestions.suggest(op, new TreeSet<>(TYPES.names()), remedy)));
  }

  /** The operation's JSON, with its description. */
  public static ObjectNode write(Operation operation) {
    return operation.toJson().put("description", describe(operation));
  }

  /** The description as a heading. */
  public static String describe(Operation operation) {
    return StringUtils.capitalize(operation.description());
  }
}
