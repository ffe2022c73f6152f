package dev.irefine.magics.editing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.irefine.formats.source.Addresses;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.syntax.WrittenArgument;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.history.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Adds the statements of a click to the notebook, at their {@link Placement}. */
public record StepInsertion(NotebookEditor editor) {
  /** Starts the comment in which a click says which rows {@code --selected} took. */
  public static final String ROWS_COMMENT = "# Rows";

  /**
   * Adds cells for the front end to run.
   *
   * @param project the project that they act on, or the empty string if they load one
   */
  public NotebookEdit add(String project, List<String> cells) {
    Draft draft = editor.checkedDraft();
    List<Statement> statements =
        cells.stream().flatMap(cell -> CellParser.parse(cell).stream()).toList();
    String comments = removeEarlierExport(draft, statements.get(0));
    boolean goesLast =
        project.isEmpty()
            || statements.stream().anyMatch(one -> readsOtherProject(one) || startsProject(one));
    Placement place =
        goesLast
            ? Placement.last(draft, editor.interpreter())
            : Placement.in(project, draft, editor.interpreter());
    int index = place.index(draft);
    boolean changes = !statements.stream().allMatch(editor.interpreter()::isReadOnly);
    if (changes && !project.isEmpty()) {
      editor.requireNoNumbersBelow(draft, index);
    }
    var added = new HashSet<>(place.switchTo(project, draft));
    index += Math.min(1, added.size());
    for (String source : cells) {
      String cell = cellOfChecks(draft, index, statements).orElseGet(Draft::newCell);
      List<DraftLine> lines = draft.insert(index, cell, List.of(comments + source));
      added.addAll(lines);
      index += lines.size();
    }
    return new NotebookEdit(
        editor.state().withOrder(draft.cells()),
        Set.of(),
        draft.lines().stream().filter(added::contains).map(line -> line.cell).distinct().toList(),
        Map.of(),
        changes ? advice(place) : Message.of(""));
  }

  /** Adds a statement about one row. A run of such statements shares a cell. */
  public NotebookEdit addForRow(String project, MagicText magic) {
    Draft draft = editor.checkedDraft();
    Placement place = Placement.in(project, draft, editor.interpreter());
    editor.requireNoNumbersBelow(draft, place.index(draft));
    // Steps on one row do not depend on the facets, so they may go above the facets' cell.
    DraftLine last = place.anchor();
    while (last != null && isInFacetCell(draft, last)) {
      List<DraftLine> above = draft.lines().subList(0, draft.lines().indexOf(last));
      last = Iterables.getLast(above, null);
    }
    DraftLine run = last;
    if (run == null
        || !draft.cellOf(run).stream()
            .allMatch(line -> line.has(RowName.ROW) && line.state() == State.APPLIED)) {
      return add(project, List.of(magic.toString()));
    }
    draft.insert(draft.indexAfter(run), run.cell, List.of(magic.toString()));
    return editor
        .apply(draft, Set.of(), DraftReplay.AS_WRITTEN)
        .saying(Message.of("").warning(place.warnings()));
  }

  /** Adds a statement just above a step's, if that step has one, and replays the later ones. */
  public Optional<NotebookEdit> addBefore(Step step, MagicText magic) {
    Draft draft = editor.checkedDraft();
    return draft
        .lineOf(step)
        .map(
            line -> {
              int index = draft.lines().indexOf(line);
              DraftLine above = draft.lines().get(index - 1);
              boolean joins = draft.cellOf(above).stream().allMatch(one -> one.calls("judge"));
              editor.requireNoNumbersBelow(draft, index);
              draft.insert(index, joins ? above.cell : Draft.newCell(), List.of(magic.toString()));
              return editor.apply(draft, Set.of(), DraftReplay.AS_WRITTEN);
            });
  }

  /** New checks join a cell of checks just above, so that one run reports all that fail. */
  private static Optional<String> cellOfChecks(Draft draft, int index, List<Statement> added) {
    if (index == 0) {
      return Optional.empty();
    }
    DraftLine above = draft.lines().get(index - 1);
    boolean onlyChecks =
        Stream.concat(draft.cellOf(above).stream().map(line -> line.statement), added.stream())
            .allMatch(one -> one instanceof Invocation call && call.name().equals("assert"));
    return onlyChecks ? Optional.of(above.cell) : Optional.empty();
  }

  private static boolean isInFacetCell(Draft draft, DraftLine line) {
    return FacetCells.isFacetStatement(line)
        && draft.cellOf(line).get(0).above.startsWith(FacetCells.HEADING);
  }

  private static Message advice(Placement place) {
    DraftLine anchor = place.anchor();
    List<String> notes =
        anchor != null && anchor.calls("export", "save", "template")
            ? List.of("This step comes after " + anchor.summary() + ". Export again to include it.")
            : List.of();
    return new Message("", notes, place.warnings());
  }

  /**
   * Run All would overwrite the earlier export's file anyway, so only a load could need it.
   *
   * @return the comments that the user wrote on it
   */
  private static String removeEarlierExport(Draft draft, Statement statement) {
    Optional<String> target = path(statement, "export|save");
    var comments = new StringBuilder();
    for (DraftLine line : Lists.reverse(List.copyOf(draft.lines()))) {
      if (target.isEmpty() || target.equals(path(line.statement, "load|open"))) {
        break;
      } else if (target.equals(path(line.statement, "export|save"))) {
        comments.insert(0, draft.remove(line));
      }
    }
    return comments.toString().replaceAll("(?m)^" + ROWS_COMMENT + " .*\n", "").stripLeading();
  }

  /** The local file or folder that one of some magics names. A server may keep every export. */
  private static Optional<String> path(Statement statement, String magics) {
    return statement instanceof Invocation call && call.name().matches(magics)
        ? arguments(call)
            .findFirst()
            .map(WrittenArgument::text)
            .filter(path -> !Addresses.isAddress(path))
        : Optional.empty();
  }

  private boolean readsOtherProject(Statement statement) {
    return statement instanceof Invocation call
        && (call.source().contains("cross(") || arguments(call).anyMatch(this::namesProject));
  }

  private boolean namesProject(WrittenArgument argument) {
    return argument.placeholder().matches("PROJECT|URL")
        && editor.state().workspace().projects().containsKey(argument.text());
  }

  /** Such a statement switches to its new project, so the statements below would act on that. */
  private static boolean startsProject(Statement statement) {
    return statement instanceof Invocation call
        && ((call.name().matches("group|copy|diff") && call.source().contains("--as"))
            || (call.name().equals("wikibase") && call.source().contains("--problems")));
  }

  private static Stream<WrittenArgument> arguments(Invocation call) {
    return Magics.named(call.name()).stream()
        .flatMap(magic -> WrittenArgument.in(call, magic.signature()).stream());
  }
}
