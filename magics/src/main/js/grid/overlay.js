import { shownLabel, typeOf } from "../table/cell.js";
import { h, patch } from "../widgets/dom.js";
import { number } from "../widgets/words.js";
import { columnHeader, headerSignature } from "./header.js";

/** @import { TableGrid } from "./table-grid.js" */
/** @import { GridCell, Place } from "./types.js" */

const NAME_PIXELS = 80;

let overlays = 0;

/**
 * The elements above the grid's canvas: the headers, the cursor, reconciliation data, and an
 * invisible element for each cell on screen, which gives it a tooltip and a voice in screen readers.
 */
export class Overlay {
  #id = `irefine-grid-${++overlays}`;
  #rows = h("div.ir-overlay", { role: "rowgroup" });
  #empty = h("div.ir-empty");
  #view;
  #grid;

  /**
   * @param {import("../workbench/view.js").View} view
   * @param {TableGrid} grid
   */
  constructor(view, grid) {
    this.#view = view;
    this.#grid = grid;
    const { node } = grid.viewport;
    Object.assign(node, { role: "grid", ariaLabel: view.project, tabIndex: 0 });
    node.append(this.#rows);
    grid.node.append(this.#empty);
    // The focus stays on the grid itself, since its cells come and go.
    this.#rows.addEventListener("focusin", () => node.focus({ preventScroll: true }));
    this.#listen("mousedown", (place, event) => {
      event.preventDefault();
      node.focus({ preventScroll: true });
      // Scrolling to the cell now would move a button from under the pointer.
      grid.cursor = place;
      this.draw();
    });
    this.#listen("click", (place, event) => {
      if (Math.min(place.row, place.column) < 0 && !isOnControl(event))
        grid.actions.openMenu(place);
    });
    this.#listen("dblclick", (place, event) => {
      if (Math.min(place.row, place.column) >= 0 && !isOnControl(event)) grid.actions.edit(place);
    });
    this.#listen("contextmenu", (place, event) => {
      event.preventDefault();
      grid.actions.openMenu(place);
    });
  }

  /** @param {Place} place */
  element({ row, column }) {
    return document.getElementById(`${this.#id}_${row}_${column}`);
  }

  draw() {
    const grid = this.#grid;
    const { area, model, viewport } = grid;
    const rows = range(area.firstRow, Math.min(area.lastRow + 1, grid.rowCount("body")));
    const columns = range(area.firstColumn, Math.min(area.lastColumn + 1, model.columns.length));
    const rowItem = (/** @type {number} */ row) => ({
      key: row,
      build: () => h("div.ir-row", { role: "row", "aria-rowindex": row + 2 }),
    });
    patch(this.#rows, [-1, ...rows].map(rowItem)).forEach((node, i) => {
      const row = i === 0 ? -1 : rows[i - 1];
      const top = row < 0 ? 0 : grid.headerHeight + grid.rowOffset("body", row) - grid.scrollY;
      node.style.top = `${top}px`;
      node.style.height = `${row < 0 ? grid.headerHeight : grid.defaultSizes.rowHeight}px`;
      this.#drawRow(node, row, [-1, ...columns]);
    });

    this.#rows.querySelector(".ir-cursor")?.classList.remove("ir-cursor");
    const cursor = this.element(grid.cursor);
    cursor?.classList.add("ir-cursor");
    viewport.node.setAttribute("aria-activedescendant", cursor?.id ?? "");
    viewport.node.ariaRowCount = String(grid.rowCount("body") + 1);
    viewport.node.ariaColCount = String(model.columns.length + 1);
    this.#empty.hidden = !model.page || rows.length > 0;
    this.#empty.textContent = model.page?.total ? "No row is selected." : "The table has no rows.";
  }

  /**
   * @param {HTMLElement} node
   * @param {number} row
   * @param {number[]} columns
   */
  #drawRow(node, row, columns) {
    const grid = this.#grid;
    const items = columns.map((column) => {
      const { signature, build } = this.#content({ row, column });
      const placed = () =>
        Object.assign(build(), {
          id: `${this.#id}_${row}_${column}`,
          ariaColIndex: String(column + 2),
          tabIndex: -1,
        });
      return { key: column, signature: JSON.stringify(signature), build: placed };
    });
    patch(node, items).forEach(({ style }, i) => {
      const column = columns[i];
      const left = grid.headerWidth + grid.columnOffset("body", column) - grid.scrollX;
      style.left = `${column < 0 ? 0 : left}px`;
      const width = column < 0 ? grid.headerWidth : grid.columnSize("body", column);
      style.width = `${width}px`;
      // The name of a column that is partly scrolled away stays in sight.
      const covered = Math.min(grid.headerWidth - left, width - NAME_PIXELS);
      if (row < 0 && column >= 0) style.paddingLeft = `${Math.max(0, covered)}px`;
    });
  }

  /**
   * @param {Place} place
   * @returns {{ signature: unknown, build: () => HTMLElement }}
   */
  #content(place) {
    const [view, grid] = [this.#view, this.#grid];
    const { row, column } = place;
    if (row < 0 && column < 0) {
      const corner = { role: "columnheader", "aria-label": "All rows", "aria-haspopup": "menu" };
      return { signature: 0, build: () => h("div.ir-corner", corner) };
    } else if (row < 0) {
      const signature = headerSignature(view, grid.model.columns[column]);
      return { signature, build: () => columnHeader(view, grid, column) };
    } else if (column < 0) {
      const inOrder = !view.page.selects && view.sort.length === 0;
      const line = { number: inOrder ? row + 1 : 0, ...grid.model.line(row), index: 0 };
      return { signature: line, build: () => rowHeader(line) };
    }
    const cell = grid.model.cell(row, column);
    const name = grid.model.columns[column];
    return {
      signature: [name, cell],
      build: () =>
        bodyCell(name, cell, cell?.recon ? grid.actions.reconLines(place, cell.recon) : []),
    };
  }

  /**
   * @param {"mousedown" | "click" | "dblclick" | "contextmenu"} type
   * @param {(place: Place, event: MouseEvent) => void} listener
   */
  #listen(type, listener) {
    this.#rows.addEventListener(type, (event) => {
      const cell = /** @type {Element} */ (event.target).closest(".ir-row > *");
      if (!cell) return;
      event.stopPropagation();
      const [row, column] = cell.id.split("_").slice(1).map(Number);
      listener({ row, column }, event);
    });
  }
}

/** @param {{ number: number, starred?: boolean, flagged?: boolean, continuesRecord?: boolean }} line */
function rowHeader(line) {
  return h(
    "div.ir-row-header",
    { role: "rowheader", "aria-haspopup": "menu", class: line.continuesRecord && "ir-continues" },
    line.starred && h("span.ir-star", { role: "img", "aria-label": "starred" }, "★"),
    line.flagged && h("span.ir-flag", { role: "img", "aria-label": "flagged" }, "⚑"),
    line.number > 0 && h("span.ir-number", {}, number(line.number)),
  );
}

/**
 * @param {string} column
 * @param {GridCell | undefined} cell
 * @param {HTMLElement[]} reconLines
 */
function bodyCell(column, cell, reconLines) {
  if (!cell) return h("div", { role: "gridcell", "aria-busy": true });
  const { value, label, change } = cell;
  const type = typeOf(value);
  const text = type === "null" ? "null" : shownLabel(value, label);
  const was = change && (change.was === null ? "null" : shownLabel(change.was, change.label));
  const title = ["text", "null"].includes(type) ? text : `${text} (${type})`;
  return h(
    "div",
    {
      role: "gridcell",
      title: change ? `${title}\nWas: ${was}` : title,
      "data-column": column,
      "data-type": type,
      "data-changed": Boolean(change),
    },
    h("span.ir-unseen", {}, text),
    reconLines,
  );
}

/** @param {Event} event */
function isOnControl({ target }) {
  return target instanceof Element && target.closest("button, a, .ir-grip") !== null;
}

/**
 * @param {number} start
 * @param {number} end
 */
function range(start, end) {
  return Array.from({ length: Math.max(0, end - start) }, (_, i) => start + i);
}
