package dev.irefine.workflow.operation.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges the cells that have one label.
 *
 * @param match null unless the judgment is {@code MATCHED}
 * @param shared for {@code NEW}: whether the cells are one entity
 * @param authority the service for cells that were never reconciled
 */
public record SimilarCells(
    String similar,
    Judgment judgment,
    @Nullable Candidate match,
    boolean shared,
    ServiceIdentity authority)
    implements JudgmentRule {
  public static final String OP = "core/recon-judge-similar-cells";
  private static final String ACTION = "similar";

  public static SimilarCells read(JsonFields json) {
    json.required("judgment");
    Judgment judgment =
        json.choice(
            "judgment",
            List.of(Judgment.MATCHED, Judgment.NEW, Judgment.NONE),
            Judgment::grel,
            Judgment.NONE);
    return new SimilarCells(
        json.text("similarValue"),
        judgment,
        judgment == Judgment.MATCHED ? Candidate.read(json.fields("match")) : null,
        json.flag("shareNewTopics", false),
        ServiceIdentity.read(json));
  }

  @Override
  public String op() {
    return OP;
  }

  @Override
  public String describe() {
    String outcome =
        match != null
            ? match.name() + " (" + match.id() + ")"
            : judgment == Judgment.NEW ? "new" : "undecided";
    return '"' + similar + "\" is " + outcome;
  }

  @Override
  public boolean appliesTo(Object value, @Nullable Recon recon) {
    return Cells.hasData(value) && Cells.label(value).equals(similar);
  }

  @Override
  public Recon judge(String label, @Nullable Recon recon) {
    Recon start =
        recon == null || (shared && judgment == Judgment.NEW)
            ? Recon.blank(recon == null ? authority : recon.serviceIdentity(), label)
            : recon;
    return start.judged(
        match == null
            ? JudgmentDetails.unmatched(judgment, ACTION)
            : JudgmentDetails.matched(match, ACTION, start.rankOf(match.id())));
  }

  @Override
  public ObjectNode writeTo(ObjectNode json) {
    authority
        .writeTo(json)
        .put("similarValue", similar)
        .put("judgment", judgment.grel())
        .put("shareNewTopics", shared);
    return match == null ? json : json.set("match", match.toJson());
  }

  /** Removes the reconciliation data of the cells that have one label. */
  public record Clear(String similar) implements JudgmentRule {
    public static final String OP = "core/recon-clear-similar-cells";

    public static Clear read(JsonFields json) {
      return new Clear(json.text("similarValue"));
    }

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return "clear the reconciliation data of \"" + similar + '"';
    }

    @Override
    public boolean appliesTo(Object value, @Nullable Recon recon) {
      return Cells.label(value).equals(similar);
    }

    @Override
    public @Nullable Recon judge(String label, @Nullable Recon recon) {
      return null;
    }

    @Override
    public boolean formsBatches() {
      return false;
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return json.put("similarValue", similar);
    }
  }
}
