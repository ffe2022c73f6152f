package dev.irefine.grid.recon;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A judgment, and how it came about.
 *
 * @param match null unless the judgment is {@code MATCHED}
 * @param action OpenRefine's word for who judged: {@code auto}, {@code mass}, {@code similar} or
 *     {@code unknown}
 * @param rank the place of the match among the candidates, from 0, or {@link #UNRANKED}
 * @param batchSize how many cells were judged alike with this one
 */
public record Verdict(
    Judgment judgment, @Nullable Candidate match, String action, int rank, long batchSize)
    implements Serializable {
  public static final int UNRANKED = -1;
  public static final String AUTO = "auto";
  public static final Verdict OPEN = unmatched(Judgment.NONE, "unknown");

  public static Verdict matched(Candidate match, String action, int rank) {
    return new Verdict(Judgment.MATCHED, match, action, rank, 1);
  }

  public static Verdict unmatched(Judgment judgment, String action) {
    return new Verdict(judgment, null, action, UNRANKED, 1);
  }

  static Verdict read(Fields json) {
    return new Verdict(
        json.choice("judgment", List.of(Judgment.values()), Judgment::json, Judgment.NONE),
        json.has("match") ? Candidate.read(json.fields("match")) : null,
        json.text("judgmentAction", OPEN.action),
        json.integer("matchRank", UNRANKED),
        json.has("judgmentBatchSize") ? json.wholeNumber("judgmentBatchSize") : 1);
  }

  ObjectNode writeTo(ObjectNode json) {
    json.put("judgment", judgment.json())
        .put("judgmentAction", action)
        .put("matchRank", rank)
        .put("judgmentBatchSize", batchSize);
    return match == null ? json : json.set("match", match.toJson());
  }
}
