import { DuplicatesSection } from "../duplicates/section.js";
import { HistorySection } from "../history/section.js";
import { SUGGESTIONS, SuggestionsSection } from "../suggestions/section.js";

/**
 * A tab of the drawer under the grid.
 * @typedef {object} Section
 * @property {string} title
 * @property {(view: import("./view.js").View) => import("../types.js").Part & { node: HTMLElement }} create
 * @property {boolean} [background] to be kept up to date while hidden too, after the grid is painted
 */

/** @type {Section[]} */
export const SECTIONS = [
  { title: "History", create: (view) => new HistorySection(view) },
  { title: SUGGESTIONS, create: (view) => new SuggestionsSection(view), background: true },
  { title: "Duplicates", create: (view) => new DuplicatesSection(view) },
];
