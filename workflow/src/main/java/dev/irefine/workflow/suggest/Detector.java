package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import java.util.List;

/** Looks for one kind of fault in a column. It may consult the other columns of the sample. */
@FunctionalInterface
interface Detector {
  List<Finding> inspect(ColumnSample column, TableSample table);
}
