package dev.irefine.workflow.operation;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import java.util.List;

/** The footprints of steps that work across rows, and so cannot swap with other steps. */
public final class OpaqueFootprints {
  private OpaqueFootprints() {}

  /**
   * For a step that follows records or adds rows. Such a step reads the first column, which marks
   * where records start.
   */
  public static FootprintBuilder byRecordKey(List<String> columns) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.OPAQUE).reads(Resource.ROW_SET).listsAllReads();
    columns.stream().limit(1).map(Resource::cells).forEach(footprint::reads);
    return footprint;
  }

  /** For a step that builds new rows from all the columns, without their stars and flags. */
  public static FootprintBuilder reshaping(List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.OPAQUE)
            .reads(Resource.EVERY_COLUMN)
            .reads(Resource.COLUMN_LIST)
            .reads(Resource.ROW_SET);
    after.stream().map(Resource::cells).forEach(footprint::writes);
    return footprint.writes(Resource.ROW_SET).writes(Resource.STARS).writes(Resource.FLAGS);
  }
}
