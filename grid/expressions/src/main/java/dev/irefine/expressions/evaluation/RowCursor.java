package dev.irefine.expressions.evaluation;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.index.BlockCache;
import dev.irefine.engine.spark.Block;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Dependencies.Cross;
import dev.irefine.expressions.grel.Dependencies.FacetCount;
import dev.irefine.expressions.grel.Environment;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Evaluator;
import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.OrderEvidence;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.GridRow;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@link BlockProgram} on the rows of one block, one row at a time. */
final class RowCursor implements GridRow, Environment, CellRule.Evaluation {

  private final BlockProgram program;
  private final int block;
  private final Vector[] inputs;
  private final BitSet live;
  private final BlockCache cache;
  private final LookupReader lookups;
  private final Evaluator evaluator;

  private final boolean readsOwnCell;
  private @Nullable DateOrderDetector detector;
  private @Nullable CellError blankError;
  private @Nullable String failure;
  private boolean evaluated;
  private boolean joinedNull;
  private boolean joinedWithBlank;
  private int row = -1;
  private int liveBefore = -1;

  RowCursor(BlockProgram program, Block block, List<Vector> inputs) {
    this.program = program;
    this.block = block.index();
    this.inputs = inputs.toArray(Vector[]::new);
    this.live = BitVector.copyTrueRows(inputs.get(BlockProgram.LIVE));
    this.cache = new BlockCache(block);
    this.lookups = new LookupReader(program.lookups(), block, cache);
    this.readsOwnCell = program.expression().dependencies().reads(Aspect.OWN_CELL);
    this.evaluator = program.expression().compile(this);
  }

  int size() {
    return inputs[BlockProgram.OWN_CELL].size();
  }

  /**
   * Moves to the next row to evaluate. Removed rows are evaluated too, unless the program needs row
   * numbers.
   */
  boolean advance() {
    Interruption.check();
    failure = null;
    evaluated = false;
    joinedNull = false;
    joinedWithBlank = false;
    blankError = null;
    liveBefore++;
    row = live.nextSetBit(row + 1);
    return row >= 0;
  }

  /** Passes over all other rows. It is only for an expression that reads no row numbers. */
  void restrictTo(BitSet rows) {
    live.and(rows);
  }

  int position() {
    return row;
  }

  @Nullable Object ownCell() {
    return inputs[BlockProgram.OWN_CELL].whole(row);
  }

  /**
   * The error from the row's first evaluation. Null if there was none, or if a blank cell caused
   * it.
   */
  @Nullable String failure() {
    return failure;
  }

  void reportDatesTo(DateOrderDetector detector) {
    this.detector = detector;
  }

  LookupReader lookups() {
    return lookups;
  }

  @Override
  public @Nullable Object evaluate(@Nullable Object value) {
    Object result = evaluator.evaluate(this, ReconciledCell.valueOf(value));
    if (!evaluated && EvaluationResults.isFailure(result) && !isDueToBlank(result)) {
      failure = Cells.label(EvaluationResults.toCell(result));
    } else if (!evaluated && result == null) {
      joinedWithBlank = joinedNull && readsOwnCell && !program.columns().isEmpty();
    }
    evaluated = true;
    return result;
  }

  @Override
  public List<String> columns() {
    return program.columns();
  }

  @Override
  public @Nullable Object cell(int slot) {
    return inputs[BlockProgram.FIRST_COLUMN + slot].get(row);
  }

  @Override
  public @Nullable Recon recon(int slot) {
    return ReconciledCell.reconOf(inputs[BlockProgram.FIRST_COLUMN + slot].whole(row));
  }

  @Override
  public @Nullable Recon ownRecon() {
    return ReconciledCell.reconOf(ownCell());
  }

  @Override
  public long index() {
    return requireNonNull(program.offsets()).start(block) + liveBefore;
  }

  @Override
  public boolean starred() {
    return Boolean.TRUE.equals(inputs[BlockProgram.STARS].get(row));
  }

  @Override
  public boolean flagged() {
    return Boolean.TRUE.equals(inputs[BlockProgram.FLAGS].get(row));
  }

  @Override
  public RowGroup record() {
    return requireNonNull(program.grid()).record(cache, block, row);
  }

  @Override
  public String columnName() {
    return program.columnName();
  }

  @Override
  public OffsetDateTime now() {
    return program.time();
  }

  @Override
  public long seed() {
    return program.seed();
  }

  @Override
  public @Nullable Object parameter(String name) {
    return program.parameters().containsKey(name)
        ? program.parameters().get(name)
        : new CellError("there is no parameter " + name);
  }

  @Override
  public Object facetCount(@Nullable Object value, String expression, String column) {
    return lookups.answer(new FacetCount(expression, column), Cells.label(value));
  }

  @Override
  public Object cross(Object key, String project, String column) {
    return lookups.answer(new Cross(project, column), Cells.label(key));
  }

  @Override
  public boolean lenient() {
    return program.lenient();
  }

  @Override
  public DateOrder dateOrder() {
    return program.dateOrder();
  }

  @Override
  public void sawDate(int call, OrderEvidence evidence, String text) {
    if (detector != null) {
      detector.add(call, evidence, text);
    }
  }

  @Override
  public void failedOnBlank(CellError error) {
    blankError = error;
  }

  @Override
  public void joinedTextWithNull() {
    joinedNull = true;
  }

  @Override
  public boolean wasJoinedWithBlank() {
    return joinedWithBlank && !program.lenient();
  }

  /**
   * Whether an error is due to a blank cell: either all the cells read are blank, or some are and a
   * function rejected a blank argument.
   */
  private boolean isDueToBlank(@Nullable Object error) {
    int columns = program.columns().size();
    int blanks = readsOwnCell && Cells.isBlank(inputs[BlockProgram.OWN_CELL].get(row)) ? 1 : 0;
    for (int slot = 0; slot < columns; slot++) {
      blanks += Cells.isBlank(cell(slot)) ? 1 : 0;
    }
    return blanks > 0
        && (blanks == columns + (readsOwnCell ? 1 : 0) || Objects.equals(error, blankError));
  }
}
