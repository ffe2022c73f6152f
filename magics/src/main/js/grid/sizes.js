import { reconLines } from "../reconcile/cell.js";
import { number } from "../widgets/words.js";
import { LINE_PIXELS, PADDING_PIXELS } from "./painter.js";

/** @import { PageModel } from "./model.js" */
/** @import { Painter } from "./painter.js" */
/** @import { GridPage } from "./types.js" */

export const DEFAULT_SIZES = {
  rowHeight: LINE_PIXELS,
  columnWidth: 120,
  rowHeaderWidth: 48,
  columnHeaderHeight: 62,
};
const WIDTHS = { least: 92, reconciled: 240, most: 260, fitted: 900 };
const RECON_LINE_PIXELS = 20;
/** For the arrow and a mark beside a column's name. */
const NAME_EXTRA_PIXELS = 26;

/** Chooses the widths of columns and the height of rows. Once chosen, they seldom change. */
export class Sizes {
  /** @type {Map<string, number>} By column. */
  widths = new Map();
  #reconLines = 0;
  #hasMarks = false;
  /** @type {Set<string>} */
  #reconciled = new Set();
  #model;
  #painter;

  /**
   * @param {PageModel} model
   * @param {Painter} painter
   */
  constructor(model, painter) {
    this.#model = model;
    this.#painter = painter;
  }

  /**
   * Measures the columns that come in sight for the first time, and gives the other sizes.
   * @param {GridPage} page the model's
   * @param {boolean} afresh whether rows may get lower. They would shift under a run of clicks.
   */
  measure(page, afresh) {
    page.columns.forEach((column, i) => {
      if (!this.widths.has(column))
        this.widths.set(column, Math.min(WIDTHS.most, this.#widest(page, i)));
    });
    for (const column of page.reconciled.map((recon) => page.columns[recon.column])) {
      if (!this.#reconciled.has(column))
        this.widths.set(column, Math.max(WIDTHS.reconciled, this.widths.get(column) ?? 0));
      this.#reconciled.add(column);
    }
    const tallest = page.reconciled.reduce((lines, recon) => Math.max(lines, reconLines(recon)), 0);
    this.#reconLines = Math.max(tallest, afresh ? 0 : this.#reconLines);
    this.#hasMarks ||= [...page.starred, ...page.flagged].includes(true);
    const widestNumber = `${this.#hasMarks ? "★⚑" : ""}${number(page.total)}`;
    return {
      ...DEFAULT_SIZES,
      rowHeight: LINE_PIXELS + this.#reconLines * RECON_LINE_PIXELS,
      rowHeaderWidth: Math.ceil(this.#painter.measure(widestNumber)) + 14,
    };
  }

  /**
   * The width that shows all that is loaded of a column.
   * @param {number} column
   */
  fitted(column) {
    const page = /** @type {GridPage} */ (this.#model.page);
    return Math.min(WIDTHS.fitted, this.#widest(page, column - page.firstColumn));
  }

  /**
   * @param {GridPage} page
   * @param {number} index of a column in the page
   */
  #widest({ rows, offset, columns, firstColumn }, index) {
    const cells = rows.map((_, row) => this.#model.cell(offset + row, firstColumn + index));
    const widest = Math.max(
      this.#painter.measure(columns[index]) + NAME_EXTRA_PIXELS,
      ...cells.map((cell) => (cell ? this.#painter.measure(cell) : 0)),
    );
    return Math.max(WIDTHS.least, Math.ceil(widest) + 2 * PADDING_PIXELS + 2);
  }
}
