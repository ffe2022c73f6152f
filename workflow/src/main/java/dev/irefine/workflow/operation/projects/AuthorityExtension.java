package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.RowEffect;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds columns of an {@link AuthorityFile} for the cells that are matched to its entities. Where an
 * id has several rows, the first is taken.
 *
 * @param take the file's columns; {@code names} has their names in this table
 * @param index the position of the first new column
 */
public record AuthorityExtension(
    Selection selection,
    String base,
    AuthorityFile file,
    List<String> take,
    List<String> names,
    int index)
    implements Operation {
  public static final String OP = "irefine/project-extend";

  public static AuthorityExtension read(JsonFields json) {
    List<String> take = json.texts("takeColumnNames");
    List<String> names = json.texts("newColumnNames");
    if (take.isEmpty() || names.size() != take.size()) {
      throw json.wrong("newColumnNames", "a list with one name for each of takeColumnNames");
    }
    return new AuthorityExtension(
        Selection.of(json),
        json.text("baseColumnName"),
        AuthorityFile.read(json),
        take,
        names,
        json.integer("columnInsertIndex"));
  }

  @Override
  public String title() {
    return "extend " + Operation.quote(base);
  }

  @Override
  public String description() {
    return title()
        + " with "
        + Words.list(names)
        + " from "
        + Operation.quote(file.project())
        + selection.clause();
  }

  @Override
  public GridState partRead(GridState other) {
    return other.projecting(
        Stream.concat(Stream.of(file.idColumn()), take.stream()).distinct().toList());
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridState other = OtherProject.grid(file.project(), grid, evaluationContext);
    List<ColumnVersion> theirIds =
        OtherProject.cells(file.project(), other, List.of(file.idColumn()));
    List<ColumnVersion> wanted = OtherProject.cells(file.project(), other, take);
    NewColumns.requireFree(title(), grid, names);
    ColumnVersion ids =
        new MatchedIn(file.identity()).over(grid.engine(), List.of(grid.cells(base)));
    RowSet matched = BlankRule.NOT_NULL.in(selection.rows(grid, evaluationContext), ids);
    HashJoin join =
        HashJoin.of(
            new HashJoin.Side(matched, List.of(ids)),
            HashJoin.Side.keyed(other.rows(), theirIds),
            wanted);
    return new Change(
        NewColumns.insert(grid, index, names, join.taken()),
        new RowEffect(
            join.atLeast(grid.engine(), 1),
            rows ->
                "added " + Words.list(names) + " for the matches in " + Words.count(rows, "row"),
            names));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.ADD_COLUMNS).reads(base).readsProject(file.project());
    names.forEach(footprint::addsOrDrops);
    return footprint.filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> renames) {
    return new AuthorityExtension(
        selection.rename(renames),
        renames.getOrDefault(base, base),
        file,
        take,
        names.stream().map(name -> renames.getOrDefault(name, name)).toList(),
        index);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new AuthorityExtension(
        selection, base, file, take, names, columns.indexOf(names.get(0)));
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = file.writeTo(Operation.json(OP, selection).put("baseColumnName", base));
    json.set("takeColumnNames", JsonFields.array(take));
    json.set("newColumnNames", JsonFields.array(names));
    return json.put("columnInsertIndex", index);
  }

  /** The id of a cell's match. An id from another service would name another entity here. */
  private record MatchedIn(ServiceIdentity file) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Recon recon = ReconciledCell.reconOf(cells.get(0));
      Candidate match =
          recon == null || recon.serviceIdentity().isForeignTo(file) ? null : recon.match();
      return match == null ? null : match.id();
    }
  }
}
