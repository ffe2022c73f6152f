package dev.irefine.workflow.operation.judge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to judge a cell. A rule is part of a cache key, so it must have value equality. */
public sealed interface JudgmentRule extends Serializable
    permits JudgmentRule.Best,
        JudgmentRule.Specific,
        JudgmentRule.Identifiers,
        JudgmentRule.New,
        JudgmentRule.Discard,
        SimilarCells,
        SimilarCells.Clear {
  /** OpenRefine's word for a judgment of many cells at once. */
  String MASS = "mass";

  String op();

  String describe();

  /** Whether the rule applies to a cell. */
  default boolean appliesTo(Object value, @Nullable Recon recon) {
    return true;
  }

  /** The new reconciliation data of a cell that the rule applies to, or null to clear the data. */
  @Nullable Recon judge(String label, @Nullable Recon recon);

  /** Whether cells that end with the same id count as judged together. */
  default boolean formsBatches() {
    return true;
  }

  /** Adds its fields to the operation's JSON. */
  ObjectNode writeTo(ObjectNode json);

  /** Matches each cell to its best candidate. */
  record Best() implements JudgmentRule {
    public static final String OP = "core/recon-match-best-candidates";

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return "match the best candidates";
    }

    @Override
    public boolean appliesTo(Object value, @Nullable Recon recon) {
      return recon != null && recon.best() != null;
    }

    @Override
    public Recon judge(String label, @Nullable Recon recon) {
      return requireNonNull(recon)
          .judged(JudgmentDetails.matched(recon.candidates().get(0), MASS, 0));
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return json;
    }
  }

  /**
   * Matches each cell to one entity. Cells that were never reconciled get {@code authority} as
   * their service.
   */
  record Specific(Candidate match, ServiceIdentity authority) implements JudgmentRule {
    public static final String OP = "core/recon-match-specific-topic-to-cells";

    public static Specific read(JsonFields json) {
      return new Specific(Candidate.read(json.fields("match")), ServiceIdentity.read(json));
    }

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return "match " + match.name() + " (" + match.id() + ")";
    }

    @Override
    public Recon judge(String label, @Nullable Recon recon) {
      return (recon == null ? Recon.blank(authority, match.id()) : recon)
          .judged(JudgmentDetails.matched(match, MASS, JudgmentDetails.UNRANKED));
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return authority.writeTo(json).set("match", match.toJson());
    }
  }

  /** Treats each cell's value as the id, or the URI, of its entity. */
  record Identifiers(ServiceIdentity authority) implements JudgmentRule {
    public static final String OP = "core/recon-use-values-as-identifiers";

    public static Identifiers read(JsonFields json) {
      return new Identifiers(ServiceIdentity.read(json));
    }

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return "use the values as identifiers";
    }

    @Override
    public boolean appliesTo(Object value, @Nullable Recon recon) {
      return Cells.hasData(value);
    }

    @Override
    public Recon judge(String label, @Nullable Recon recon) {
      String space = authority.identifierSpace();
      String id = label.startsWith(space) ? label.substring(space.length()) : label;
      var match = Candidate.certain(id, id);
      return Recon.blank(authority, id)
          .withCandidates(List.of(match), null)
          .judged(JudgmentDetails.matched(match, MASS, JudgmentDetails.UNRANKED));
    }

    @Override
    public boolean formsBatches() {
      return false;
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return authority.writeTo(json);
    }
  }

  /**
   * Marks each cell as an entity that the service lacks.
   *
   * @param shared whether equal cells are one entity. They then lose their candidates, as in
   *     OpenRefine.
   */
  record New(boolean shared, ServiceIdentity authority) implements JudgmentRule {
    public static final String OP = "core/recon-mark-new-topics";

    public static New read(JsonFields json) {
      return new New(json.flag("shareNewTopics", false), ServiceIdentity.read(json));
    }

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return shared ? "one new entity for each value" : "a new entity for each cell";
    }

    @Override
    public Recon judge(String label, @Nullable Recon recon) {
      Recon start =
          recon == null || shared
              ? Recon.blank(recon == null ? authority : recon.serviceIdentity(), label)
              : recon;
      return start.judged(JudgmentDetails.unmatched(Judgment.NEW, MASS));
    }

    @Override
    public boolean formsBatches() {
      return shared;
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return authority.writeTo(json).put("shareNewTopics", shared);
    }
  }

  /**
   * Discards judgments.
   *
   * @param clearsData whether the candidates are removed too
   */
  record Discard(boolean clearsData) implements JudgmentRule {
    public static final String OP = "core/recon-discard-judgments";

    public static Discard read(JsonFields json) {
      return new Discard(json.flag("clearData", false));
    }

    @Override
    public String op() {
      return OP;
    }

    @Override
    public String describe() {
      return clearsData ? "clear the reconciliation data" : "discard the judgments";
    }

    @Override
    public @Nullable Recon judge(String label, @Nullable Recon recon) {
      return clearsData || recon == null
          ? null
          : recon.judged(JudgmentDetails.unmatched(Judgment.NONE, MASS));
    }

    @Override
    public boolean formsBatches() {
      return !clearsData;
    }

    @Override
    public ObjectNode writeTo(ObjectNode json) {
      return json.put("clearData", clearsData);
    }
  }
}
