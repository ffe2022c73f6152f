// Fields that several forms have.
import { has } from "../dialogs/call.js";

/** @import { Field } from "../dialogs/form.js" */

/** @type {Field} */
export const COLUMN = { operand: 0, label: "Column" };

/** @type {Field} */
export const COLUMNS = { operand: 0, label: "Columns" };

/** @type {Field} */
export const EXPRESSION = { expression: true, label: "Expression" };

/** @type {Field[]} */
export const SPLIT_AT = [
  {
    option: "--separator",
    label: "Split at",
    default: ",",
    suggestions: { ",": "Comma", ";": "Semicolon", " ": "Space", "|": "Bar", "/": "Slash" },
    when: (call) => !has(call, "--lengths"),
  },
  {
    option: "--regex",
    label: "This is a regular expression",
    when: (call) => !has(call, "--lengths"),
  },
  { option: "--lengths", label: "Or by lengths" },
];

/**
 * @param {string} usual
 * @returns {Field}
 */
export function onError(usual) {
  const choices = {
    keep: "Keep the original value",
    blank: "Leave the cell blank",
    store: "Store the error",
  };
  return { option: "--on-error", label: "Where it fails", choices, default: usual };
}
