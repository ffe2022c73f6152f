/** @import { Call, Cell, Page, Recon } from "../types.js" */

/**
 * The rows and columns around those on screen. `columns` names only those that it holds.
 * @typedef {Page & GridFields} GridPage
 *
 * @typedef {object} GridFields
 * @property {string[]} allColumns
 * @property {number} firstColumn
 * @property {number} selection changes with the selection
 * @property {string[]} written the columns that the last step, or the preview, wrote
 * @property {{ row: number, column: number }[]} [cut] the cells whose long text was shortened
 */

/**
 * All that is known of one cell.
 * @typedef {object} GridCell
 * @property {Cell} value
 * @property {string} label
 * @property {{ was: Cell, label: string }} [change]
 * @property {Recon} [recon]
 * @property {boolean} [cut]
 */

/** @typedef {{ column: string, type?: string, reverse?: boolean }} Criterion */

/** @typedef {{ column: string, text: string, title: string, run?: () => unknown }} ColumnMark */

/**
 * @typedef {object} Preview
 * @property {Call & { everyRow?: boolean, later?: Call[] }} call with any steps to follow it
 * @property {string} text for the banner
 * @property {Record<string, () => unknown>} [actions] by the labels of their buttons
 * @property {(row: number, column: string, text: string) => unknown} [onEdit]
 */

/**
 * @typedef {object} Summary
 * @property {string} column
 * @property {"text" | "number" | "date" | "boolean" | "blank"} type of most cells
 * @property {number} blank
 * @property {number} error
 * @property {number} distinct
 * @property {boolean} sampled whether `distinct`, `bars` and `range` come from a sample
 * @property {{ label?: string, count: number }[]} bars a histogram, or the most frequent values
 * @property {string[]} [range] the ends of a histogram
 */

/** @typedef {{ row: number, column: number }} Place Row -1 is the header, and column -1 the row numbers. */

/** @typedef {{ firstRow: number, lastRow: number, firstColumn: number, lastColumn: number }} Area */

export {};
