import { DataModel } from "../lab.js";
import { labelOf } from "../table/cell.js";

/** @import { Area, GridCell, GridPage } from "./types.js" */

/** The whole table as the data grid sees it. It holds only the page around what is on screen. */
export class PageModel extends DataModel {
  /** @type {GridPage | undefined} */
  page;
  /** @type {GridCell[][]} */
  #cells = [];

  /** @param {GridPage} page */
  show(page) {
    this.page = page;
    this.#cells = page.rows.map((row) => row.map((value) => ({ value, label: labelOf(value) })));
    const at = (/** @type {{ row: number, column: number }} */ { row, column }) =>
      this.#cells[row][column];
    page.labels.forEach((place) => (at(place).label = place.label));
    page.changed.forEach((place) => (at(place).change = { was: place.was, label: place.label }));
    page.reconciled.forEach((recon) => (at(recon).recon = { ...recon, row: 0, column: 0 }));
    page.cut?.forEach((place) => (at(place).cut = true));
    this.emitChanged({ type: "model-reset" });
  }

  get columns() {
    return this.page?.allColumns ?? [];
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {GridCell | undefined}
   */
  cell(row, column) {
    return this.page && this.#cells[row - this.page.offset]?.[column - this.page.firstColumn];
  }

  /** @param {number} row */
  line(row) {
    const index = row - (this.page?.offset ?? 0);
    if (!this.page || !this.#cells[index]) return undefined;
    const { rowNumbers, starred, flagged, recordStarts } = this.page;
    return {
      index,
      number: rowNumbers[index],
      starred: starred[index],
      flagged: flagged[index],
      continuesRecord: recordStarts?.[index] === false,
    };
  }

  /**
   * Whether it has every cell of an area, as far as the table reaches.
   * @param {Area} area
   */
  holds({ firstRow, lastRow, firstColumn, lastColumn }) {
    if (!this.page) return false;
    const { offset, rows, matching, columns, firstColumn: left } = this.page;
    return (
      Math.max(0, firstRow) >= offset &&
      Math.min(matching - 1, lastRow) < offset + rows.length &&
      Math.max(0, firstColumn) >= left &&
      Math.min(this.columns.length - 1, lastColumn) < left + columns.length
    );
  }

  /** @param {string} region */
  rowCount(region) {
    return region === "body" ? (this.page?.matching ?? 0) : 1;
  }

  /** @param {string} region */
  columnCount(region) {
    return region === "body" ? this.columns.length : 1;
  }

  /** The painter reads {@link cell} instead. */
  data() {
    return null;
  }
}
