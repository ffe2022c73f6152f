package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.fuzzy.FuzzyJoin;
import dev.irefine.analysis.fuzzy.ReferenceList;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Features;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.JudgmentBatches;
import dev.irefine.workflow.operation.service.ReconciliationEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives the cells of a column candidates from an {@link AuthorityFile}, and matches those that a
 * {@link FuzzyJoin} would.
 *
 * @param keys the column to reconcile and the file's column of names, and then any properties
 * @param describedBy the file's columns that describe a candidate
 * @param limit the most candidates for a cell
 */
public record AuthorityReconciliation(
    Selection selection,
    AuthorityFile file,
    JoinKeys keys,
    List<String> describedBy,
    int limit,
    boolean autoMatch)
    implements Operation {
  public static final String OP = "irefine/project-reconcile";

  /** A candidate with a lower score has hardly anything in common with the cell. */
  private static final int MIN_SCORE = 20;

  public static AuthorityReconciliation read(JsonFields json) {
    int limit = json.integer("limit");
    if (limit < 1 || limit > FuzzyJoin.MAX_NEIGHBOURS) {
      throw json.wrong("limit", "a number from 1 to " + FuzzyJoin.MAX_NEIGHBOURS);
    }
    return new AuthorityReconciliation(
        Selection.of(json),
        AuthorityFile.read(json),
        JoinKeys.read(json),
        json.texts("descriptionColumnNames"),
        limit,
        json.flag("autoMatch", true));
  }

  public String column() {
    return keys.mine().get(0);
  }

  @Override
  public String title() {
    return "reconcile " + Operation.quote(column());
  }

  @Override
  public String description() {
    return title() + " against " + Operation.quote(file.project()) + selection.clause();
  }

  @Override
  public GridState partRead(GridState other) {
    return keys.keysAnd(carried(), other);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    GridState other = OtherProject.grid(file.project(), grid, evaluationContext);
    HashJoin.Side theirs = keys.theirNames(file.project(), other);
    List<ColumnVersion> carried = OtherProject.cells(file.project(), other, carried());
    requireIds(theirs.rows(), carried.get(0));
    HashJoin.Side mine = keys.myNames(grid, selection.rows(grid, evaluationContext));
    RowSet asked = mine.rows();
    FuzzyJoin join = FuzzyJoin.of(mine, ReferenceList.ofEntities(theirs, carried), limit);

    var inputs = new ArrayList<>(List.of(asked.live(), join.matched()));
    inputs.addAll(mine.columns());
    for (FuzzyJoin.Neighbour neighbour : join.neighbours()) {
      inputs.add(neighbour.score());
      inputs.addAll(neighbour.cells());
    }
    ColumnVersion cells =
        new OfferCandidates(file.identity(), keys.mine().size(), describedBy, autoMatch)
            .over(engine, inputs);
    return new Change(
        grid.withCells(column(), JudgmentBatches.counted(asked, cells)),
        new ReconciliationEffect(column(), asked.live(), 0));
  }

  /**
   * The threshold for a match depends on all the values, so the step reads which rows there are.
   */
  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.TRANSFORM).transforms(column());
    keys.mine().forEach(footprint::reads);
    return footprint.reads(Resource.ROW_SET).readsProject(file.project()).filteredBy(selection);
  }

  @Override
  public boolean countsBatches() {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new AuthorityReconciliation(
        selection.rename(names), file, keys.rename(names), describedBy, limit, autoMatch);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = keys.addTo(file.writeTo(Operation.json(OP, selection)));
    json.set("descriptionColumnNames", JsonFields.array(describedBy));
    return json.put("limit", limit).put("autoMatch", autoMatch);
  }

  /** A candidate's id, its name and the cells that describe it. */
  private List<String> carried() {
    return Stream.concat(Stream.of(file.idColumn(), keys.theirs().get(0)), describedBy.stream())
        .toList();
  }

  private void requireIds(RowSet named, ColumnVersion ids) {
    long missing = named.count() - BlankRule.DATA.in(named, ids).count();
    if (missing > 0) {
      throw new Refusal(
          title(),
          "in %s, the column %s is blank in %s with a name. Fill in those ids, or name another column with --id-column."
              .formatted(
                  file.project(), Operation.quote(file.idColumn()), Words.count(missing, "row")));
    }
  }

  /**
   * The inputs are whether the row was asked about, whether it has a match, its {@code keys} cells,
   * and then each neighbour's score, id, name and describing cells.
   */
  private record OfferCandidates(
      ServiceIdentity identity, int keys, List<String> describedBy, boolean autoMatch)
      implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      if (!Boolean.TRUE.equals(cells.get(0))) {
        return cells.get(2);
      }
      List<String> query = cells.subList(2, 2 + keys).stream().map(Cells::label).toList();
      var candidates = new ArrayList<Candidate>();
      for (var neighbour :
          Lists.partition(cells.subList(2 + keys, cells.size()), 3 + describedBy.size())) {
        if (neighbour.get(0) instanceof Long score && score >= MIN_SCORE) {
          candidates.add(candidate(score, neighbour.subList(1, neighbour.size())));
        }
      }
      Recon recon = Recon.blank(identity, JsonFields.array(query).toString());
      if (!candidates.isEmpty()) {
        Candidate best = candidates.get(0);
        recon = recon.withCandidates(List.copyOf(candidates), Features.of(query.get(0), "", best));
        if (autoMatch && Boolean.TRUE.equals(cells.get(1))) {
          recon = recon.judged(JudgmentDetails.matched(best, JudgmentDetails.AUTO, 0));
        }
      }
      return ReconciledCell.of(ReconciledCell.valueOf(cells.get(2)), recon);
    }

    private Candidate candidate(long score, List<@Nullable Object> cells) {
      var description = new StringJoiner(", ");
      for (int i = 0; i < describedBy.size(); i++) {
        if (Cells.hasData(ReconciledCell.valueOf(cells.get(2 + i)))) {
          description.add(describedBy.get(i) + ": " + Cells.label(cells.get(2 + i)));
        }
      }
      return new Candidate(
          Cells.label(cells.get(0)),
          Cells.label(cells.get(1)),
          List.of(),
          (double) score,
          StringUtils.abbreviate(description.toString(), 200));
    }
  }
}
