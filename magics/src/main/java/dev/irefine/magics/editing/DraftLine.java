package dev.irefine.magics.editing;

import dev.irefine.formats.source.Addresses;
import dev.irefine.magics.run.Alignment;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.view.CellView;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a {@link Draft}, with its comments. Lines are compared by identity. */
final class DraftLine {
  String cell;

  /** The comments and blank lines above the statement, each with its line break. */
  String above = "";

  String code;

  /** What follows the last statement of a cell. */
  String below = "";

  Statement statement;

  /** Whether the statement may change the workspace. */
  boolean changes;

  /** Whether its cell has run without an error, in any kernel. */
  boolean hasRun;

  /** Whether a click wrote it, so that it may run although the user has not run it. */
  boolean isNew;

  /** Its entry in the journal, if it has one. */
  @Nullable Entry entry;

  /** The workspace that it saw before the draft was edited. */
  Workspace before;

  /** The workspace that it left before the draft was edited. */
  Workspace after;

  DraftLine(String cell, String code, Statement statement, boolean changes, Workspace workspace) {
    this.cell = cell;
    this.code = code;
    this.statement = statement;
    this.changes = changes;
    this.before = workspace;
    this.after = workspace;
  }

  void rewrite(Statement other) {
    if (!other.equals(statement)) {
      statement = other;
      code = other.source();
    }
  }

  State state() {
    return entry == null ? State.UNRUN : entry.state();
  }

  List<Step> steps() {
    return entry == null ? List.of() : entry.steps();
  }

  Alignment.Pair pair() {
    return new Alignment.Pair(cell, statement, entry);
  }

  boolean calls(String... magics) {
    return statement instanceof Invocation call && List.of(magics).contains(call.name());
  }

  boolean has(Option option) {
    return statement instanceof Invocation call && call.has(option);
  }

  /** The comment that ends its line, as a line of its own. */
  String endComment() {
    return statement instanceof Invocation call && !call.comment().isEmpty()
        ? call.comment() + "\n"
        : "";
  }

  /** The comments that follow it, as they would stand above a statement. */
  String commentsBelow() {
    return below.isBlank() ? "" : below.strip() + "\n";
  }

  /** Whether it can share a cell with other statements. */
  boolean isOneLine() {
    return statement instanceof Invocation call
        ? call.body() == null
        : statement instanceof Statement.Assignment;
  }

  String summary() {
    return CellView.abridge(Addresses.shown(statement.firstLine()), 80);
  }
}
