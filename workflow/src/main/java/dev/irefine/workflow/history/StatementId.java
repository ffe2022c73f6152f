package dev.irefine.workflow.history;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Identifies the statement that made a step, so that a later kernel can tell when the same
 * statement runs again.
 *
 * @param cell the id of its cell. JupyterLab sends one, and batch runs do not
 * @param sha256 of its text, which may hold a password and so is not saved itself
 */
public record StatementId(@Nullable String cell, String sha256) {
  /** Matches no statement that makes a step. It marks a step as added, without saying by what. */
  public static final StatementId ANONYMOUS = of(null, "");

  public static StatementId of(@Nullable String cell, String text) {
    return new StatementId(cell, DigestUtils.sha256Hex(text));
  }

  public static StatementId read(JsonFields json) {
    return new StatementId(json.has("cell") ? json.text("cell") : null, json.text("sha256"));
  }

  public ObjectNode toJson() {
    return JsonFields.object().put("cell", cell).put("sha256", sha256);
  }

  /** The same cell, or the same text where a cell is unknown. */
  public boolean matches(StatementId other) {
    return (cell != null && other.cell != null) ? cell.equals(other.cell) : hasTextOf(other);
  }

  public boolean hasTextOf(StatementId other) {
    return sha256.equals(other.sha256);
  }
}
