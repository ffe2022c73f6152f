import { h, redraw } from "../widgets/dom.js";
import { number } from "../widgets/words.js";
import { cellNode, labelOf, typeOf } from "./cell.js";
import { reconNode } from "../reconcile/cell.js";

/** @import { Recon, Table } from "../types.js" */
/** @typedef {{ label?: string, change?: Table["changed"][0], recon?: Recon }} Notes On one cell. */

/** A small table to read, in an output or a dialog. It also shows what changed cells held. */
export class Grid {
  node = h("div.ir-scroller");
  #label;

  /** @param {string} label */
  constructor(label) {
    this.#label = label;
  }

  /** @param {Table} table */
  show(table) {
    const header = h(
      "tr",
      {},
      h("th.ir-row-number", { scope: "col", "aria-label": "Row" }),
      table.columns.map((column) => h("th", { scope: "col" }, h("span.ir-text", {}, column))),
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
        rowNumber(table, row),
        cells.map((cell, column) => tableCell(cell, notes.get(`${row},${column}`) ?? {})),
      );
    });
    const attributes = {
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
  }
}

/**
 * @param {Table} table
 * @param {number} index
 */
function rowNumber({ rowNumbers, starred, flagged }, index) {
  return h(
    "th.ir-row-number",
    { scope: "row" },
    starred[index] && h("span.ir-star", { role: "img", "aria-label": "starred" }, "★"),
    flagged[index] && h("span.ir-flag", { role: "img", "aria-label": "flagged" }, "⚑"),
    number(rowNumbers[index]),
  );
}

/**
 * @param {import("../types.js").Cell} cell
 * @param {Notes} notes
 */
function tableCell(cell, { label, change, recon }) {
  const classes = [
    typeOf(cell) === "number" && "ir-figure",
    change && "ir-changed",
    labelOf(cell).length > 40 && "ir-long",
  ];
  const isReplaced = change && change.was !== null && !(recon && change.was === cell);
  return h(
    "td",
    { class: classes.filter(Boolean).join(" ") },
    cellNode(cell, label),
    isReplaced && h("del", {}, cellNode(change.was, change.label)),
    recon && reconNode(recon),
  );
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
