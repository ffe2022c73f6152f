package dev.irefine.model.recon;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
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
public record JudgmentDetails(
    Judgment judgment, @Nullable Candidate match, String action, int rank, long batchSize)
    implements Serializable {
  public static final int UNRANKED = -1;
  public static final String AUTO = "auto";
  public static final JudgmentDetails UNJUDGED = unmatched(Judgment.NONE, "unknown");

  public static JudgmentDetails matched(Candidate match, String action, int rank) {
    return new JudgmentDetails(Judgment.MATCHED, match, action, rank, 1);
  }

  public static JudgmentDetails unmatched(Judgment judgment, String action) {
    return new JudgmentDetails(judgment, null, action, UNRANKED, 1);
  }

  static JudgmentDetails read(JsonFields json) {
    return new JudgmentDetails(
        json.choice("judgment", List.of(Judgment.values()), Judgment::json, Judgment.NONE),
        json.has("match") ? Candidate.read(json.fields("match")) : null,
        json.text("judgmentAction", UNJUDGED.action),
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
