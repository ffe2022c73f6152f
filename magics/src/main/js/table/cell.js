import { h } from "../widgets/dom.js";

/** @import { Cell } from "../types.js" */

const MAX_SHOWN = 240;

/**
 * @param {Cell} cell
 * @returns {"text" | "number" | "boolean" | "date" | "error" | "null"}
 */
export function typeOf(cell) {
  if (cell === null) return "null";
  if (typeof cell === "object")
    return "date" in cell ? "date" : "error" in cell ? "error" : "number";
  return typeof cell === "string" ? "text" : typeof cell === "number" ? "number" : "boolean";
}

/** @param {Cell} cell */
export function labelOf(cell) {
  return typeof cell === "object"
    ? (cell?.date ?? cell?.error ?? cell?.number ?? "")
    : String(cell);
}

/**
 * A label as it is shown: a date at midnight has no time.
 * @param {Cell} cell
 * @param {string} label
 */
export function shownLabel(cell, label) {
  return typeOf(cell) === "date" ? label.replace(/T00:00:00Z$/, "") : label;
}

/**
 * A text with the spaces at its ends shaded, since they are often all that is wrong with it.
 * @param {string} text
 */
export function textNode(text) {
  const shown = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text;
  const start = shown.length - shown.trimStart().length;
  const core = shown.trim();
  const edge = (/** @type {string} */ spaces) =>
    spaces && h("span.ir-edge", {}, "\u00a0".repeat(spaces.length));
  return h(
    "span.ir-text",
    {},
    edge(shown.slice(0, start)),
    core,
    edge(shown.slice(start + core.length)),
  );
}

/**
 * @param {Cell} cell
 * @param {string} [label]
 */
export function cellNode(cell, label = labelOf(cell)) {
  const type = typeOf(cell);
  if (type === "text") return textNode(label);
  const name =
    type !== "null" && h("span", { class: type === "error" ? "ir-tag" : "ir-unseen" }, `${type} `);
  return h(
    "span",
    { class: `ir-${type}-cell`, title: type },
    name,
    type === "null" ? "null" : shownLabel(cell, label),
  );
}

/**
 * The new text of a cell as a value of the cell's old type, if it reads as one.
 * @param {Cell | undefined} old
 * @param {string} text
 * @returns {Cell}
 */
export function likeCell(old, text) {
  if (typeof old === "number" && text === String(Number(text))) return Number(text);
  if (typeof old === "boolean" && /^(true|false)$/.test(text)) return text === "true";
  return old !== undefined && typeOf(old) === "date" && /^\d{4}-\d\d-\d\dT/.test(text)
    ? { date: text }
    : text;
}
