package dev.irefine.analysis.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.GroupVote;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says which cells take the most common value of their group.
 *
 * @param only the kinds of cell that may change
 * @param share the percentage of a group's values that the winner must have
 * @param votes the number of rows that must hold the winner
 */
public record VoteRule(Set<Deviation> only, int share, int votes) implements Serializable {
  public VoteRule {
    only = Sets.immutableEnumSet(only);
  }

  /** Changes these kinds of cell, however narrowly the most common value wins. */
  public static VoteRule of(Deviation first, Deviation... more) {
    return new VoteRule(EnumSet.of(first, more), 0, 1);
  }

  /** The column's new cells. A row with a blank key belongs to no group, and keeps its cell. */
  public ColumnVersion apply(RowSet rows, List<ColumnVersion> keys, ColumnVersion column) {
    Engine engine = rows.engine();
    RowSet keyed = HashJoin.Side.keyed(rows, keys).rows();
    GroupVote vote = GroupVote.of(keyed, keys, column);
    var inputs =
        new ArrayList<>(
            List.of(column, vote.winners(), vote.votes(), vote.turnout(), vote.ownVotes()));
    if (separatesTypos()) {
      RowSet decided = BlankRule.DATA.in(BlankRule.DATA.in(keyed, vote.winners()), column);
      ColumnVersion won = Won.INSTANCE.over(engine, List.of(column, vote.winners()));
      var losers = new HashJoin.Side(decided.remove(won), List.of(column));
      var winners = new HashJoin.Side(decided.keep(won), List.of(column));
      inputs.add(HashJoin.of(losers, winners, List.of()).counts());
      inputs.add(HashJoin.within(losers.rows(), losers.columns()).counts());
    }
    return new Replacement(this).over(engine, inputs);
  }

  private boolean separatesTypos() {
    return only.contains(Deviation.TYPOS) != only.contains(Deviation.OTHERS);
  }

  private static boolean agree(@Nullable Object cell, @Nullable Object winner) {
    return Cells.label(cell).equals(Cells.label(winner));
  }

  private enum Won implements RowFunction {
    INSTANCE;

    @Override
    public Object apply(List<@Nullable Object> cells) {
      return agree(cells.get(0), cells.get(1));
    }
  }

  /** Its inputs are in the order that {@link VoteRule#apply} lists them. */
  private record Replacement(VoteRule rule) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object cell = cells.get(0);
      Object winner = cells.get(1);
      if (winner == null || agree(cell, winner) || cell instanceof CellError) {
        return cell;
      }
      long votes = count(cells, 2);
      boolean clear = votes >= rule.votes && 100 * votes >= rule.share * count(cells, 3);
      return clear && rule.only.contains(deviation(cells)) ? winner : cell;
    }

    private Deviation deviation(List<@Nullable Object> cells) {
      String value = Cells.label(cells.get(0));
      if (value.isEmpty()) {
        return Deviation.BLANKS;
      } else if (!rule.separatesTypos()) {
        return Deviation.OTHERS;
      }
      long margin = count(cells, 2) / count(cells, 4);
      return Deviation.of(
          value, Cells.label(cells.get(1)), margin, count(cells, 5), count(cells, 6));
    }

    private static long count(List<@Nullable Object> cells, int position) {
      return (Long) requireNonNull(cells.get(position));
    }
  }
}
