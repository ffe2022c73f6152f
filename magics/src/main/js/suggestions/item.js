import { button, h } from "../widgets/dom.js";

/** @import { Call, Cell } from "../types.js" */

/**
 * @typedef {object} Suggestion
 * @property {string} kind
 * @property {string | null} column none for a problem of whole rows
 * @property {string} sentence
 * @property {{ row: number, old: Cell, new?: Cell }[]} examples
 * @property {string} cell
 * @property {Call[]} calls the magics of that cell
 * @property {boolean} sure
 */

const EXAMPLES_SHOWN = 3;

/**
 * @param {Suggestion} suggestion
 * @param {Record<string, () => unknown>} actions by the labels of their buttons
 */
export function suggestionItem({ sentence, examples, cell, sure }, actions) {
  return h(
    "li.ir-suggestion",
    { class: sure && "ir-sure", "aria-label": sentence },
    h(
      "div.ir-suggestion-text",
      { title: cell },
      h("div", {}, sure && h("span.ir-badge", {}, "sure"), sentence),
      h("div.ir-examples", {}, examples.slice(0, EXAMPLES_SHOWN).map(exampleNode)),
    ),
    Object.entries(actions).map(([label, action]) =>
      button(label, action, { "data-key": `${label} ${sentence}` }),
    ),
  );
}

/** @param {Suggestion["examples"][number]} example */
function exampleNode(example) {
  const change = example.new === undefined ? [] : [" → ", valueNode(example.new)];
  return h("span", {}, valueNode(example.old), change);
}

/**
 * Text is in quotes, which tell it from a number and show the spaces at its ends.
 * @param {Cell} cell
 */
function valueNode(cell) {
  if (cell === null || cell === "") return h("i", {}, "blank");
  if (typeof cell === "string") return h("span.ir-example", {}, `"${cell}"`);
  return h("span.ir-example", {}, String(typeof cell === "object" ? Object.values(cell)[0] : cell));
}
