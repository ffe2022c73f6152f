package dev.irefine.grid.api;

import dev.irefine.engine.spark.UserJobs;
import dev.irefine.engine.state.GridState;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** A notebook's projects, from Java. Call it while a cell runs, and never inside a Spark task. */
public final class IRefine {
  private IRefine() {}

  /** The column names of the current project. */
  public static List<String> columns() {
    return NotebookHost.get().grid().names();
  }

  public static List<String> columns(String project) {
    return NotebookHost.get().grid(project).names();
  }

  /** The rows of the current project as they are now, in order. */
  public static JavaRDD<Row> rows() {
    GridState grid = NotebookHost.get().grid();
    return RowRdds.of(grid, grid.rows());
  }

  public static JavaRDD<Row> rows(String project) {
    GridState grid = NotebookHost.get().grid(project);
    return RowRdds.of(grid, grid.rows());
  }

  /** The rows of the current project that its facets select. */
  public static JavaRDD<Row> selectedRows() {
    return RowRdds.of(NotebookHost.get().grid(), NotebookHost.get().selected());
  }

  /**
   * Starts a project from rows, computing them now, and makes it current. A cell is null, text, a
   * whole number, a double, a boolean, or a date or time of {@code java.time}.
   */
  public static void create(String name, List<String> columns, JavaRDD<? extends List<?>> rows) {
    NotebookHost.get().open(name, RowRdds.toGrid(NotebookHost.get().engine(), columns, rows));
  }

  /** Like the other {@code create}, for a few rows that the driver holds. */
  public static void create(String name, List<String> columns, List<? extends List<?>> rows) {
    List<List<?>> copies = rows.stream().<List<?>>map(ArrayList::new).toList();
    create(name, columns, spark().parallelize(copies, 1));
  }

  /**
   * A notebook parameter: a {@code String}, {@code Long}, {@code Double}, {@code Boolean} or null.
   */
  public static @Nullable Object parameter(String name) {
    return NotebookHost.get().parameter(name);
  }

  /** The kernel's own Spark. Do not stop it. */
  public static JavaSparkContext spark() {
    return new UserJobs(NotebookHost.get().engine()).context();
  }
}
