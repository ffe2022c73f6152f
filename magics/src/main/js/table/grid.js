import { components } from "../lab.js";
import { button, h, icon, redraw } from "../widgets/dom.js";
import { rove } from "../widgets/roving.js";
import { number } from "../widgets/words.js";
import { cellNode, labelOf, typeOf } from "./cell.js";
import { reconNode } from "./recon.js";

/** @import { Recon, Table } from "../types.js" */
/** @typedef {{ label?: string, change?: Table["changed"][0], recon?: Recon }} Notes On one cell. */
/**
 * What can be done in a grid. Rows are known by their numbers, and columns by their names.
 * @typedef {object} Controls
 * @property {(column: string) => void} onColumn
 * @property {(row: number) => void} onRow
 * @property {(row: number, column: string) => void} onCell
 * @property {(row: number, column: string) => void} onRecon
 * @property {(row: number, column: string, ruling: string[], alike: boolean) => Promise<unknown>} onJudge
 */

/** The rows and columns of a page, under a header that stays in sight. */
export class Grid {
  node = h("div.ir-scroller");
  #label;
  #controls;
  #keepTabStop = rove(this.node, "tr", "[data-key]");

  /**
   * @param {string} label
   * @param {Controls} [controls] without them it is a record to read, which also shows what changed cells held
   */
  constructor(label, controls) {
    this.#label = label;
    this.#controls = controls;
  }

  /** @param {Table} table */
  show(table) {
    const corner = h("th.ir-row-number", {
      scope: "col",
      "aria-label": "Row",
      ...(this.#controls && { tabindex: -1, "data-key": "corner" }),
    });
    const header = h(
      "tr",
      {},
      corner,
      table.columns.map((column) => this.#heading(column)),
    );
    const notes = notesByPlace(table);
    let records = 0;
    const rows = table.rows.map((cells, row) => {
      records += table.recordStarts?.[row] && row > 0 ? 1 : 0;
      const continues = table.recordStarts?.[row] === false;
      return h(
        "tr",
        {
          class: `${records % 2 ? "ir-shaded" : ""} ${continues ? "ir-continues" : ""}`,
          "aria-rowindex": table.offset + row + 2,
        },
        this.#rowNumber(table, row),
        cells.map((_, column) =>
          this.#cell(table, row, column, notes.get(`${row},${column}`) ?? {}),
        ),
      );
    });
    const attributes = {
      role: this.#controls && "grid",
      "aria-label": this.#label,
      "aria-rowcount": table.matching + 1,
    };
    redraw(this.node, [
      h("table.ir-grid", attributes, h("thead", {}, header), h("tbody", {}, rows)),
      rows.length === 0 &&
        h(
          "div.ir-empty",
          {},
          table.total > 0 ? "No row matches the selection." : "The table has no rows.",
        ),
    ]);
    this.#keepTabStop();
  }

  /** @param {string} column */
  #heading(column) {
    const controls = this.#controls;
    const name = h("span.ir-text", {}, column);
    const attributes = { "aria-haspopup": "menu", "data-key": `column ${column}`, tabindex: -1 };
    return h(
      "th",
      { scope: "col" },
      controls
        ? button(
            [name, icon(components.caretDownEmptyThinIcon)],
            () => controls.onColumn(column),
            attributes,
          )
        : name,
    );
  }

  /**
   * @param {Table} table
   * @param {number} index
   */
  #rowNumber({ rowNumbers, starred, flagged }, index) {
    const controls = this.#controls;
    const row = rowNumbers[index];
    const content = [
      starred[index] && h("span.ir-star", { role: "img", "aria-label": "starred" }, "★"),
      flagged[index] && h("span.ir-flag", { role: "img", "aria-label": "flagged" }, "⚑"),
      number(row),
    ];
    const attributes = { "aria-haspopup": "menu", "data-key": `row ${index}`, tabindex: -1 };
    return h(
      "th.ir-row-number",
      { scope: "row" },
      controls ? button(content, () => controls.onRow(row), attributes) : content,
    );
  }

  /**
   * @param {Table} table
   * @param {number} row
   * @param {number} column
   * @param {Notes} notes
   */
  #cell(table, row, column, { label, change, recon }) {
    const cell = table.rows[row][column];
    const classes = [
      typeOf(cell) === "number" && "ir-figure",
      change && "ir-changed",
      labelOf(cell).length > 40 && "ir-long",
    ];
    const node = h("td", { class: classes.filter(Boolean).join(" ") }, cellNode(cell, label));
    if (this.#controls) {
      node.dataset.key = `cell ${row} ${column}`;
      node.title = `${change ? `Was: ${change.was === null ? "null" : change.label}\n` : ""}Double-click to edit`;
      addListeners(node, table.rowNumbers[row], table.columns[column], recon, this.#controls);
    } else {
      const isReplaced = change && change.was !== null && !(recon && change.was === cell);
      if (isReplaced) node.append(h("del", {}, cellNode(change.was, change.label)));
      if (recon) node.append(...reconNode(recon));
    }
    return node;
  }
}

/**
 * @param {HTMLElement} node
 * @param {number} row
 * @param {string} column
 * @param {Recon | undefined} recon
 * @param {Controls} controls
 */
function addListeners(node, row, column, recon, controls) {
  const edit = () => controls.onCell(row, column);
  const openMenu = () => controls.onRecon(row, column);
  if (recon)
    node.append(
      ...reconNode(recon, {
        openMenu,
        judge: (decision, alike) => controls.onJudge(row, column, decision, alike),
      }),
    );
  node.tabIndex = -1;
  node.ondblclick = edit;
  node.onkeydown = (event) => {
    const action = { Enter: edit, F2: edit, " ": recon && openMenu }[event.key];
    if (action && !event.shiftKey && !event.ctrlKey) {
      event.preventDefault();
      action();
    }
  };
}

/**
 * @param {Table} table
 * @returns {Map<string, Notes>}
 */
function notesByPlace({ labels, changed, reconciled }) {
  const notes = new Map();
  const add = (
    /** @type {{ row: number, column: number }} */ { row, column },
    /** @type {Notes} */ more,
  ) => notes.set(`${row},${column}`, { ...notes.get(`${row},${column}`), ...more });
  labels.forEach((one) => add(one, { label: one.label }));
  changed.forEach((change) => add(change, { change }));
  reconciled.forEach((recon) => add(recon, { recon }));
  return notes;
}
