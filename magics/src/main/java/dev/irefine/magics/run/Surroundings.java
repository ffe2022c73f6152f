package dev.irefine.magics.run;

import dev.irefine.grid.spark.Engine;
import dev.irefine.workflow.web.Web;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What every statement of a cell shares.
 *
 * @param engine waits until Spark has started
 * @param directory where relative paths start
 */
public record Surroundings(
    Supplier<Engine> engine,
    Path directory,
    Map<String, String> environment,
    Web web,
    Progress progress,
    CellOrder order) {}
