// Reads and changes a call of a magic. A change gives a new call.
import { labelOf } from "../table/cell.js";

/** @import { Call, Cell } from "../types.js" */

/**
 * The values of each occurrence of an option.
 * @param {Call} call
 * @param {string} option
 */
export function occurrences({ options = [] }, option) {
  return options.filter(([name]) => name === option).map(([, ...values]) => values);
}

/**
 * @param {Call} call
 * @param {string} option
 */
export function has(call, option) {
  return occurrences(call, option).length > 0;
}

/**
 * The values of an option, as text.
 * @param {Call} call
 * @param {string} option
 */
export function valuesOf(call, option) {
  return occurrences(call, option).flat().map(labelOf);
}

/**
 * An operand as text, or "" if it is not there.
 * @param {Call} call
 * @param {number} [index]
 */
export function operand({ operands = [] }, index = 0) {
  return labelOf(operands[index] ?? "");
}

/**
 * Puts some options in the place of all those with certain names.
 * @param {Call} call
 * @param {string[]} names
 * @param {Cell[][]} [replacements]
 * @returns {Call}
 */
export function replacing(call, names, replacements = []) {
  const old = call.options ?? [];
  const isOld = (/** @type {Cell[]} */ [name]) => names.includes(String(name));
  const options = old.filter((option) => !isOld(option));
  options.splice(old.some(isOld) ? old.findIndex(isOld) : options.length, 0, ...replacements);
  return { ...call, options };
}

/**
 * @param {Call} call
 * @param {string} option
 * @param {Cell[] | null} values null to leave the option out
 */
export function withOption(call, option, values) {
  return replacing(call, [option], values ? [[option, ...values]] : []);
}

/** @param {Cell[]} values */
export function withoutEmptyEnd(values) {
  return values.slice(0, values.findLastIndex((value) => value !== "") + 1);
}
