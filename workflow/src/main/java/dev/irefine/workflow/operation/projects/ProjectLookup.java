package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.Matches;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Adds columns from the first row of another project whose key has the same label, as {@code cross}
 * matches them. A key that is blank or an error matches nothing.
 *
 * @param take their columns, and {@code names} what each is to be called here
 * @param index the position of the first new column
 */
public record ProjectLookup(
    String project, String key, String theirKey, List<String> take, List<String> names, int index)
    implements Operation {
  public static final String OP = "irefine/project-lookup";

  public static ProjectLookup read(Fields json) {
    List<String> take = json.texts("takeColumnNames");
    List<String> names = json.texts("newColumnNames");
    if (take.isEmpty()) {
      throw json.wrong("takeColumnNames", "a list of one or more columns");
    } else if (names.size() != take.size()) {
      throw json.wrong("newColumnNames", "a list of " + Words.count(take.size(), "name"));
    }
    return new ProjectLookup(
        json.text("projectName"),
        json.text("columnName"),
        json.text("keyColumnName"),
        take,
        names,
        json.integer("columnInsertIndex"));
  }

  @Override
  public String title() {
    return "look up " + Operation.quote(key) + " in " + Operation.quote(project);
  }

  @Override
  public String description() {
    return title() + " for " + Words.list(take);
  }

  /** Removed rows are looked up too, so that the new columns outlive a change of the row set. */
  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    GridState other = OtherProject.grid(project, grid, circumstances);
    Version theirKeys = OtherProject.cells(project, other, theirKey);
    List<Version> wanted =
        take.stream().map(name -> OtherProject.cells(project, other, name)).toList();
    for (String name : names) {
      if (grid.has(name)) {
        throw new Refusal(
            title(),
            "there is already a column \""
                + name
                + "\". Give the new columns other names with --as.");
      }
    }
    var stored = new RowSet(grid.engine(), grid.rows().everyRow(), grid.rows().everyRow());
    RowSet keyed = Presence.DATA.in(stored, grid.cells(key));
    Matches matches =
        Matches.of(
            new Matches.Side(keyed, List.of(grid.cells(key))),
            new Matches.Side(Presence.DATA.in(other.rows(), theirKeys), List.of(theirKeys)),
            wanted);
    return new Change(
        NewColumns.insert(grid, index, names, matches.taken()),
        new LookupEffect(this, keyed.live(), matches.counts()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(Kind.ADD_COLUMNS).reads(key).consults(project);
    names.forEach(footprint::addsOrDrops);
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> renames) {
    List<String> renamed = names.stream().map(name -> renames.getOrDefault(name, name)).toList();
    return new ProjectLookup(
        project, renames.getOrDefault(key, key), theirKey, take, renamed, index);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new ProjectLookup(project, key, theirKey, take, names, columns.indexOf(names.get(0)));
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        Operation.json(OP)
            .put("columnName", key)
            .put("projectName", project)
            .put("keyColumnName", theirKey);
    json.set("takeColumnNames", Fields.array(take));
    json.set("newColumnNames", Fields.array(names));
    return json.put("columnInsertIndex", index);
  }
}
