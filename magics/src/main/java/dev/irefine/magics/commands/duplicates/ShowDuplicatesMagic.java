package dev.irefine.magics.commands.duplicates;

import dev.irefine.analysis.duplicates.DuplicateGroups;
import dev.irefine.analysis.duplicates.ExplainedPair;
import dev.irefine.analysis.duplicates.PairReview;
import dev.irefine.engine.state.GridState;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.duplicates.DuplicateSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code %show-duplicates}: explains pairs of rows, the most doubtful first. */
final class ShowDuplicatesMagic {
  private static final int USUAL_PAIRS = 5;
  private static final int MAX_PAIRS = 200;
  private static final Option OF =
      Option.of("--of ROW", "explain the matches of the row with this number instead");
  private static final Option PAIRS =
      Option.of("--pairs N", "how many pairs to show. The default is " + USUAL_PAIRS);

  static final Magic MAGIC =
      Magic.of(
              "show-duplicates [COLUMN]",
              "Shows the pairs of rows that `%find-duplicates` was least sure of, with the evidence of each column. COLUMN holds the groups. The default is that of the latest search.")
          .options(OF, PAIRS)
          .example("%find-duplicates --as person\n%show-duplicates person --pairs 10")
          .doesReadOnly(ShowDuplicatesMagic::show)
          .refreshable();

  private ShowDuplicatesMagic() {}

  private static void show(MagicContext context, Arguments arguments) {
    GridState grid = context.grid();
    if (arguments.operands().isEmpty()
        && PastSearch.all(context.project().history()).stream().allMatch(PastSearch::isOutdated)) {
      var view = new PairsView(null, List.of(), List.of(), List.of());
      context.show(
          Message.of("There are no duplicates to review. %find-duplicates looks for some."),
          view::under);
      return;
    }
    DuplicateSearch search = PastSearch.named(context, arguments);
    int limit = arguments.number(PAIRS, 1, MAX_PAIRS).map(Long::intValue).orElse(USUAL_PAIRS);
    Optional<Long> row = arguments.number(OF, 1, grid.rows().count());
    var groups = new DuplicateGroups(grid, search.model(), search.verdicts());
    PairReview review = groups.review();
    var notes = new ArrayList<String>();
    if (!groups.ids().equals(grid.cells(search.name()))) {
      notes.add(
          "The table has changed since the search. These are the pairs that it would give now.");
    }
    String headline;
    List<ExplainedPair> pairs;
    if (row.isEmpty()) {
      pairs = review.mostDoubtful(limit);
      headline = Words.count(review.doubtful(), "doubtful pair") + " in " + search.name();
    } else {
      long original = review.original(row.get() - 1);
      pairs = review.of(original, limit);
      headline = Words.count(pairs.size(), "pair") + " with row " + Words.number(original + 1);
      if (original + 1 != row.get()) {
        notes.add("Row " + Words.number(row.get()) + " equals that row in every compared column.");
      }
    }
    var view =
        new PairsView(search.name(), grid.names(), PastSearch.verdicts(search, grid).by(), pairs);
    context.show(Message.of(headline).noting(notes), view::under);
  }
}
