package dev.irefine.workflow.recipe;

import static java.util.Map.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.json.Fields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.CellEdit;
import dev.irefine.workflow.operation.cells.MassEdit;
import dev.irefine.workflow.operation.cells.TextTransform;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnMove;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.columns.ColumnRename;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import dev.irefine.workflow.operation.rows.RowMarking.Mark;
import dev.irefine.workflow.operation.rows.RowRemoval;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Every operation, by the name that it has in JSON. A new operation is one more entry here. */
public final class Operations {
  private static final Map<String, Function<Fields, Operation>> READERS =
      Map.ofEntries(
          entry(TextTransform.OP, TextTransform::read),
          entry(MassEdit.OP, MassEdit::read),
          entry(CellEdit.OP, CellEdit::read),
          entry(ColumnAddition.OP, ColumnAddition::read),
          entry(ColumnRemoval.OP, ColumnRemoval::read),
          entry(ColumnRename.OP, ColumnRename::read),
          entry(ColumnMove.OP, ColumnMove::read),
          entry(ColumnReorder.OP, ColumnReorder::read),
          entry(RowRemoval.OP, RowRemoval::read),
          entry(Mark.STAR.op(), Mark.STAR::read),
          entry(Mark.FLAG.op(), Mark.FLAG::read));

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
