import { BasicMouseHandler, DataGrid } from "../lab.js";
import { CellActions } from "./cell-actions.js";
import { keyHandler } from "./keys.js";
import { Loader } from "./loader.js";
import { PageModel } from "./model.js";
import { Overlay } from "./overlay.js";
import { Painter } from "./painter.js";
import { DEFAULT_SIZES, Sizes } from "./sizes.js";

/** @import { Area, GridPage, Place } from "./types.js" */

/**
 * The grid of a project's whole table. Lumino's data grid scrolls and sizes it on a
 * canvas, so the table's size costs nothing. An {@link Overlay} holds what can be clicked.
 */
export class TableGrid extends DataGrid {
  model = new PageModel();
  /** @type {Place} */
  cursor = { row: 0, column: 0 };
  actions;
  overlay;
  #painter = new Painter(this.model);
  #sizes = new Sizes(this.model, this.#painter);
  #loader;
  #view;
  #order = "";

  /** @param {import("../workbench/view.js").View} view */
  constructor(view) {
    super({
      defaultSizes: DEFAULT_SIZES,
      minimumSizes: { ...DEFAULT_SIZES, columnWidth: 48, rowHeaderWidth: 24 },
    });
    this.#view = view;
    this.#loader = new Loader(view, this);
    this.actions = new CellActions(view, this);
    this.overlay = new Overlay(view, this);
    this.dataModel = this.model;
    this.mouseHandler = new BasicMouseHandler();
    this.keyHandler = keyHandler(this);
    view.marked.connect(() => this.update(), this);
  }

  /** @returns {Area} The rows and columns that have room on screen, whether or not they exist. */
  get area() {
    const { rowHeight } = this.defaultSizes;
    const firstColumn = Math.max(0, this.columnAt("body", this.scrollX));
    const lastColumn = this.columnAt("body", this.scrollX + this.pageWidth);
    const spare = Math.max(0, this.pageWidth - this.bodyWidth) / DEFAULT_SIZES.columnWidth;
    return {
      firstRow: Math.floor(this.scrollY / rowHeight),
      lastRow: Math.floor((this.scrollY + this.pageHeight) / rowHeight),
      firstColumn,
      lastColumn: lastColumn < 0 ? this.columnCount("body") + Math.floor(spare) : lastColumn,
    };
  }

  /** @param {GridPage} page */
  showPage(page) {
    const { page: old, columns } = this.model;
    const { firstRow, firstColumn } = this.area;
    const order = JSON.stringify([page.selection, this.#view.sort]);
    const reordered = order !== this.#order;
    const { rowHeight } = this.defaultSizes;
    const inset = this.scrollX - Math.max(0, this.columnOffset("body", firstColumn));
    const top = this.scrollY / rowHeight;
    this.#order = order;
    this.model.show(page);

    const sizes = this.#sizes.measure(page, reordered || (page.step ?? 0) < (old?.step ?? 0));
    page.allColumns.forEach((column, i) =>
      this.columnSections.resize(i, this.#sizes.widths.get(column) ?? sizes.columnWidth),
    );
    this.defaultSizes = sizes;
    // New widths and heights must not move the cell at the top left.
    this.scrollTo(
      this.columnOffset("body", Math.min(firstColumn, page.allColumns.length - 1)) + inset,
      reordered
        ? 0
        : Math.round((sizes.rowHeight === rowHeight ? top : firstRow) * sizes.rowHeight),
    );
    this.#place(reordered ? { ...this.cursor, row: Math.min(0, this.cursor.row) } : this.cursor);

    const known = new Set(columns);
    const isNewPreview = this.#view.previewed && String(page.written) !== String(old?.written);
    const fresh = page.written.find((column) => isNewPreview || (old && !known.has(column)));
    if (fresh !== undefined) this.#reveal({ row: -1, column: page.allColumns.indexOf(fresh) });
    this.overlay.draw();
  }

  /** @param {Place} place */
  moveTo(place) {
    this.#place(place);
    this.#reveal(this.cursor);
    this.overlay.draw();
  }

  /** @param {string} text a column's name, or the position of a row among those shown */
  goTo(text) {
    const names = this.model.columns;
    const row = /^\d[\d,]*$/.test(text) ? Number(text.replaceAll(",", "")) : undefined;
    const column = names.includes(text)
      ? names.indexOf(text)
      : names.findIndex((name) => !row && name.toLowerCase().includes(text.toLowerCase()));
    if (column < 0 && !row)
      throw new Error(`Cannot go to "${text}": no column has that name. Type a name or a number.`);
    // From the far end, the nearest scroll position has the place at the left or the top.
    if (column < 0) this.scrollTo(this.scrollX, Infinity);
    else this.scrollTo(Infinity, this.scrollY);
    this.moveTo(column < 0 ? { ...this.cursor, row: Number(row) - 1 } : { ...this.cursor, column });
    this.activate();
  }

  /**
   * @param {number} column
   * @param {number} [width] none to fit its cells
   */
  setWidth(column, width = this.#sizes.fitted(column)) {
    this.#sizes.widths.set(this.model.columns[column], width);
    this.resizeColumn("body", column, width);
  }

  restyle() {
    this.#painter.restyle();
    this.update();
  }

  /**
   * The data grid would copy a buffer for each cell, which is slow without a graphics card. The
   * painter draws straight on the canvas instead, once for each message.
   * @override
   */
  paintContent() {}

  /**
   * The data grid has no signal for scrolling or painting, but each is a message to its viewport.
   * @override
   * @param {import("@lumino/messaging").IMessageHandler} handler
   * @param {import("@lumino/messaging").Message} message
   */
  messageHook(handler, message) {
    const passes = super.messageHook(handler, message);
    if (handler === this.viewport && /resize|scroll|^paint/.test(message.type)) this.#follow();
    return passes;
  }

  /** @override */
  onUpdateRequest() {
    this.#follow();
  }

  #follow() {
    if (!this.isVisible) return;
    this.#painter.paint(this.canvasGC, this);
    this.overlay.draw();
    this.#loader.follow();
  }

  /** @param {Place} place */
  #place({ row, column }) {
    this.cursor = {
      row: Math.max(-1, Math.min(row, this.rowCount("body") - 1)),
      column: Math.max(-1, Math.min(column, this.columnCount("body") - 1)),
    };
  }

  /**
   * Unlike `scrollToCell`, this leaves the headers alone, and counts scrolling that is not yet painted.
   * @param {Place} place
   */
  #reveal({ row, column }) {
    /** @type {(scroll: number, room: number, start: number, size: number) => number} */
    const nearest = (scroll, room, start, size) =>
      start < 0 ? scroll : Math.min(start, Math.max(scroll, start + size - room));
    const [left, width] = [this.columnOffset("body", column), this.columnSize("body", column)];
    const [top, height] = [this.rowOffset("body", row), this.rowSize("body", row)];
    this.scrollTo(
      nearest(this.scrollX, this.pageWidth, left, width),
      nearest(this.scrollY, this.pageHeight, top, height),
    );
  }
}
