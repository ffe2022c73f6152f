/** @import { View } from "../workbench/view.js" */
/** @import { TableGrid } from "./table-grid.js" */
/** @import { Area, GridPage } from "./types.js" */

/** How far a page reaches beyond the screen. The next is fetched when half of that is left. */
const MARGIN = { rows: 60, columns: 6 };
/** Summaries wait for a pause, so that they do not hold up clicks and scrolling. */
const PAUSE_MILLISECONDS = 150;
/** Summaries are asked for in batches of about this many cells, for the same reason. */
const BATCH_CELLS = 4_000_000;

/** Fetches the cells, and then the summaries, of the part of the table that is on screen. */
export class Loader {
  /** Scrolling changes the page without the view knowing, so an answer is never skipped. */
  alwaysShown = true;
  #view;
  #grid;
  #loading = false;
  #timer = 0;
  /** @type {Set<string>} The columns whose summaries are up to date, or on their way. */
  #summarised = new Set();
  #table = "";
  /** @type {number | undefined} Of the page on screen. */
  #revision;

  /**
   * @param {View} view
   * @param {TableGrid} grid
   */
  constructor(view, grid) {
    this.#view = view;
    this.#grid = grid;
    view.add(this);
  }

  /** @returns {import("../types.js").Look} */
  look() {
    const area = widen(this.#grid.area, 1);
    const [offset, firstColumn] = [Math.max(0, area.firstRow), Math.max(0, area.firstColumn)];
    return {
      at: "page",
      ...this.#view.shown,
      sort: this.#view.sort,
      selection: this.#view.page.selection,
      offset,
      rows: area.lastRow - offset + 1,
      firstColumn,
      columnCount: area.lastColumn - firstColumn + 1,
    };
  }

  /** @param {GridPage} page */
  show(page) {
    const view = this.#view;
    const table = JSON.stringify([view.revision, page.selection, view.shown]);
    if (table !== this.#table) this.#summarised = new Set();
    this.#table = table;
    this.#revision = view.revision;
    view.page = { ...page, columns: page.allColumns, rows: [] };
    view.sort = view.sort.filter(({ column }) => page.allColumns.includes(column));
    this.#grid.showPage(page);
  }

  /** Rows of an earlier table must not stay on screen, where a click would mean other rows. */
  clear() {
    const { page } = this.#grid.model;
    if (page && this.#revision !== this.#view.revision)
      this.#grid.showPage({
        ...page,
        matching: 0,
        rows: [],
        labels: [],
        changed: [],
        reconciled: [],
        cut: [],
      });
  }

  /** Call it whenever other cells may have come on screen. */
  async follow() {
    const { model, area } = this.#grid;
    clearTimeout(this.#timer);
    if (!model.page || this.#loading) return;
    if (model.holds(widen(area, 0.5))) {
      this.#timer = window.setTimeout(() => this.#summarise(), PAUSE_MILLISECONDS);
      return;
    }
    this.#loading = true;
    let loaded = false;
    await this.#view.attempt(async () => {
      const page = await this.#view.look(this.look());
      // The other parts must not be left behind, or a click on them would send the new revision.
      if (page.revision === this.#view.revision) this.show(page);
      else await this.#view.refresh();
      loaded = true;
    });
    this.#loading = false;
    // After a failure, only scrolling tries again.
    if (loaded) this.#grid.update();
  }

  async #summarise() {
    const view = this.#view;
    const summarised = this.#summarised;
    const { firstColumn, lastColumn } = this.#grid.area;
    const columns = view.page.columns
      .slice(firstColumn, lastColumn + 1)
      .filter((column) => !summarised.has(column))
      .slice(0, Math.ceil(BATCH_CELLS / Math.max(1, view.page.total)));
    if (columns.length === 0) return;
    columns.forEach((column) => summarised.add(column));
    // The page's own request reports any failure that this could have.
    const answer = await view.look({ at: "summaries", ...view.shown, columns }).catch(() => null);
    for (const summary of answer?.summaries ?? []) view.summaries.set(summary.column, summary);
    this.#grid.update();
  }
}

/**
 * @param {Area} area
 * @param {number} margins
 * @returns {Area}
 */
function widen({ firstRow, lastRow, firstColumn, lastColumn }, margins) {
  const [rows, columns] = [MARGIN.rows * margins, MARGIN.columns * margins];
  return {
    firstRow: firstRow - rows,
    lastRow: lastRow + rows,
    firstColumn: firstColumn - columns,
    lastColumn: lastColumn + columns,
  };
}
