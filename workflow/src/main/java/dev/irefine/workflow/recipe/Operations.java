package dev.irefine.workflow.recipe;

import static java.util.Map.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.json.Fields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Overlay;
import dev.irefine.workflow.operation.RdfMapping;
import dev.irefine.workflow.operation.cells.CellEdit;
import dev.irefine.workflow.operation.cells.CellJoin;
import dev.irefine.workflow.operation.cells.CellSplit;
import dev.irefine.workflow.operation.cells.DownwardEdit;
import dev.irefine.workflow.operation.cells.MassEdit;
import dev.irefine.workflow.operation.cells.Sweep;
import dev.irefine.workflow.operation.cells.TextTransform;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnMove;
import dev.irefine.workflow.operation.columns.ColumnMultiRemoval;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.columns.ColumnRename;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import dev.irefine.workflow.operation.columns.ColumnShift.Direction;
import dev.irefine.workflow.operation.columns.ColumnSplit;
import dev.irefine.workflow.operation.judge.Judging;
import dev.irefine.workflow.operation.judge.ReconCopy;
import dev.irefine.workflow.operation.judge.Ruling;
import dev.irefine.workflow.operation.judge.SimilarCells;
import dev.irefine.workflow.operation.projects.ProjectAppend;
import dev.irefine.workflow.operation.projects.ProjectLookup;
import dev.irefine.workflow.operation.projects.TableRestoration;
import dev.irefine.workflow.operation.reshape.Columnization;
import dev.irefine.workflow.operation.reshape.ColumnsToRows;
import dev.irefine.workflow.operation.reshape.Denormalization;
import dev.irefine.workflow.operation.reshape.RowsToColumns;
import dev.irefine.workflow.operation.rows.DuplicateRemoval;
import dev.irefine.workflow.operation.rows.RowAddition;
import dev.irefine.workflow.operation.rows.RowKeeping;
import dev.irefine.workflow.operation.rows.RowMarking.Mark;
import dev.irefine.workflow.operation.rows.RowRemoval;
import dev.irefine.workflow.operation.rows.RowReorder;
import dev.irefine.workflow.operation.service.Extension;
import dev.irefine.workflow.operation.service.Fetch;
import dev.irefine.workflow.operation.service.Reconciliation;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Every operation, by the name that it has in JSON. A new operation is one more entry here. */
public final class Operations {
  private static final Map<String, Function<Fields, Operation>> READERS =
      Map.ofEntries(
          entry(Overlay.RDF, Overlay::read),
          entry(RdfMapping.OP, RdfMapping::read),
          entry(Overlay.WIKIBASE, Overlay::read),
          entry(TextTransform.OP, TextTransform::read),
          entry(MassEdit.OP, MassEdit::read),
          entry(CellEdit.OP, CellEdit::read),
          entry(Sweep.FILL.op(), json -> DownwardEdit.read(json, Sweep.FILL)),
          entry(Sweep.BLANK.op(), json -> DownwardEdit.read(json, Sweep.BLANK)),
          entry(CellSplit.OP, CellSplit::read),
          entry(CellJoin.OP, CellJoin::read),
          entry(ColumnSplit.OP, ColumnSplit::read),
          entry(ColumnAddition.OP, ColumnAddition::read),
          entry(ColumnRemoval.OP, ColumnRemoval::read),
          entry(ColumnMultiRemoval.OP, ColumnMultiRemoval::read),
          entry(ColumnRename.OP, ColumnRename::read),
          entry(ColumnMove.OP, ColumnMove::read),
          entry(Direction.FIRST.op(), Direction.FIRST::read),
          entry(Direction.LAST.op(), Direction.LAST::read),
          entry(Direction.LEFT.op(), Direction.LEFT::read),
          entry(Direction.RIGHT.op(), Direction.RIGHT::read),
          entry(ColumnReorder.OP, ColumnReorder::read),
          entry(RowRemoval.OP, RowRemoval::read),
          entry(RowKeeping.OP, RowKeeping::read),
          entry(DuplicateRemoval.OP, DuplicateRemoval::read),
          entry(RowReorder.OP, RowReorder::read),
          entry(RowAddition.OP, RowAddition::read),
          entry(Mark.STAR.op(), Mark.STAR::read),
          entry(Mark.FLAG.op(), Mark.FLAG::read),
          entry(ColumnsToRows.OP, ColumnsToRows::read),
          entry(RowsToColumns.OP, RowsToColumns::read),
          entry(Columnization.OP, Columnization::read),
          entry(Denormalization.OP, json -> new Denormalization()),
          entry(Fetch.OP, Fetch::read),
          entry(Reconciliation.OP, Reconciliation::read),
          entry(Extension.OP, Extension::read),
          entry(Ruling.Best.OP, Judging.reader(json -> new Ruling.Best())),
          entry(Ruling.Specific.OP, Judging.reader(Ruling.Specific::read)),
          entry(Ruling.Identifiers.OP, Judging.reader(Ruling.Identifiers::read)),
          entry(Ruling.New.OP, Judging.reader(Ruling.New::read)),
          entry(Ruling.Discard.OP, Judging.reader(Ruling.Discard::read)),
          entry(SimilarCells.OP, Judging.reader(SimilarCells::read)),
          entry(SimilarCells.Clear.OP, Judging.reader(SimilarCells.Clear::read)),
          entry(ReconCopy.OP, ReconCopy::read),
          entry(ProjectAppend.OP, ProjectAppend::read),
          entry(ProjectLookup.OP, ProjectLookup::read),
          entry(TableRestoration.OP, json -> new TableRestoration()));

  private Operations() {}

  public static Operation read(JsonNode json) {
    var fields = new Fields(json);
    String op = fields.text("op");
    Function<Fields, Operation> reader = READERS.get(op);
    if (reader == null) {
      String remedy =
          Spelling.suggest(
              op, new TreeSet<>(READERS.keySet()), "Take that step out of the recipe.");
      throw new Refusal("read the operation", "IRefine has no operation \"" + op + "\". " + remedy);
    }
    return reader.apply(fields);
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
