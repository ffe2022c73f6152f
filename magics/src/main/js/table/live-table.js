import { h, keyed, redraw, select } from "../widgets/dom.js";
import { editInPlace } from "../widgets/inline-editor.js";
import { openMenu } from "../widgets/menu.js";
import { labelOf, typeOf } from "./cell.js";
import { columnMenu } from "./column-menu.js";
import { Grid } from "./grid.js";
import { pager } from "./pager.js";
import { reconCellMenu } from "./recon.js";
import { rowMenu } from "./table-menu.js";

/** @import { Look, Page } from "../types.js" */
/** @import { View } from "../notebook/view.js" */

const TYPES = ["text", "number", "boolean", "date", "null"];

/** A table whose pages come from the kernel, with its menus and its cell editor. */
export class LiveTable {
  node = h("div.ir-browser");
  /** @type {Page} */
  page;
  /** @type {(page: Page) => void} */
  onShow = () => {};
  #view;
  #wanted;
  #footer = h("div.ir-bar.ir-footer");
  #grid = new Grid("Table", {
    onColumn: (column) =>
      this.#act(() =>
        openMenu(
          this.#view,
          keyed(this.node, `column ${column}`),
          columnMenu(this.#view, this.page, column),
        ),
      ),
    onRow: (row) => this.#act(() => this.#openRowMenu(row)),
    onCell: (row, column) => this.#act(() => this.#edit(row, column)),
    onRecon: (row, column) => this.#act(() => this.#openReconMenu(row, column)),
    onJudge: (row, column, decision, alike) =>
      this.#act(() => this.#judge(row, column, decision, alike)),
  });

  /**
   * @param {View} view
   * @param {Page} page
   * @param {{ rows: number, step?: string, columns?: string[] }} wanted
   */
  constructor(view, page, wanted) {
    this.#view = view;
    this.#wanted = { ...wanted, offset: page.offset };
    this.page = page;
    this.node.append(this.#grid.node, this.#footer);
    this.#grid.node.addEventListener("keydown", (event) => {
      const pages = { PageUp: -1, PageDown: 1 }[event.key];
      if (pages) {
        event.preventDefault();
        this.#go(Math.max(0, this.page.offset + pages * this.#wanted.rows), this.#wanted.rows);
      }
    });
    view.add(this);
    this.show(page);
  }

  /** Whether the table shown is from another step than the current one, and so cannot be edited. */
  get isPast() {
    return this.page.step !== this.page.position;
  }

  /** @returns {Look} */
  look() {
    return { at: "page", ...this.#wanted };
  }

  /** @param {Page} page */
  show(page) {
    if (page.offset !== this.page.offset) this.#grid.node.scrollTop = 0;
    this.page = page;
    this.#grid.show(page);
    redraw(
      this.#footer,
      pager(page, this.#wanted.rows, (offset, rows) => this.#go(offset, rows)),
    );
    this.onShow(page);
  }

  /** @param {number | undefined} step none for the present */
  visit(step) {
    this.#wanted.step = step?.toString();
    return this.#view.attempt(() => this.#view.refresh());
  }

  /**
   * @param {number} offset
   * @param {number} rows
   */
  #go(offset, rows) {
    Object.assign(this.#wanted, { offset, rows });
    this.#view.attempt(() => this.#view.refresh());
  }

  /** @param {() => unknown} action */
  #act(action) {
    return this.#view.attempt(async () => {
      await this.#view.ensureCurrent();
      if (this.isPast)
        throw new Error(
          "Cannot change the table here: this is how it was at another step. Go back to the present.",
        );
      await action();
    });
  }

  /** @param {number} row */
  #openRowMenu(row) {
    const index = this.page.rowNumbers.indexOf(row);
    openMenu(this.#view, keyed(this.node, `row ${index}`), rowMenu(this.#view, this.page, index));
  }

  /**
   * Finds a cell on the page, with its label and reconciliation data. Throws if it is no longer
   * there.
   * @param {number} row
   * @param {string} column
   */
  #find(row, column) {
    const { rows, rowNumbers, columns, labels, reconciled } = this.page;
    const [y, x] = [rowNumbers.indexOf(row), columns.indexOf(column)];
    const place = keyed(this.node, `cell ${y} ${x}`);
    if (!place)
      throw new Error(
        "Cannot find that cell: the table has changed since it was drawn. This is how it is now.",
      );
    const isHere = (/** @type {{ row: number, column: number }} */ one) =>
      one.row === y && one.column === x;
    return {
      place,
      cell: rows[y][x],
      label: labels.find(isHere)?.label ?? labelOf(rows[y][x]),
      recon: reconciled.find(isHere),
    };
  }

  /**
   * @param {number} row
   * @param {string} column
   */
  #openReconMenu(row, column) {
    const { place, recon } = this.#find(row, column);
    if (recon)
      openMenu(
        this.#view,
        place,
        reconCellMenu(recon, (decision, alike) => this.#judge(row, column, decision, alike)),
      );
  }

  /**
   * @param {number} row
   * @param {string} column
   * @param {string[]} decision
   * @param {boolean} alike
   */
  #judge(row, column, decision, alike) {
    const { label, recon } = this.#find(row, column);
    // The click may have been on a saved output, where this row held another cell.
    if (decision[0] === "--match" && !recon?.candidates.some(({ id }) => id === decision[1])) {
      throw new Error(
        "Cannot match that cell: the table has changed since it was drawn. This is how it is now.",
      );
    }
    const options = [alike ? ["--value", label] : ["--row", String(row)], decision];
    return this.#view.run(
      { magic: "judge", operands: [column], options },
      { revision: this.#view.revision, everyRow: !alike },
    );
  }

  /**
   * @param {number} row
   * @param {string} column
   */
  #edit(row, column) {
    const { place, cell, label } = this.#find(row, column);
    const hasValue = !["null", "error"].includes(typeOf(cell));
    const held = hasValue ? label : "";
    const type = select(TYPES, hasValue ? typeOf(cell) : "text", { "aria-label": "Type" });
    const { revision } = this.#view;
    const store = async (/** @type {string} */ text, /** @type {boolean} */ alike) => {
      if (text !== held || type.value !== typeOf(cell)) {
        await this.#view.click({
          on: "cell",
          revision,
          row,
          column,
          text,
          type: type.value,
          alike,
        });
      }
    };
    editInPlace(
      place,
      { label: `${column} in row ${row}`, text: held, extras: [type] },
      {
        Apply: (text) => store(text, false),
        "Apply to all alike": (text) => store(text, true),
      },
    );
  }
}
