// The types of a dialog that writes a magic. `js/forms` holds the forms themselves.

/** @import { Call, Cell, Look } from "../types.js" */

/**
 * How to lay out the dialog of a magic. All that it leaves out comes from the magic's signature.
 * @typedef {object} Form
 * @property {string} magic
 * @property {string | ((call: Call) => string)} title
 * @property {(call: Call) => boolean} [suits] if the magic has several forms
 * @property {Field[]} fields the magic's other options go under "More options"
 * @property {(call: Call) => boolean} [isReady] false while there is nothing to preview yet
 * @property {string} [action] the label of the button that runs it
 * @property {false} [rows] if it acts on no rows, so that the dialog need not say which
 * @property {false | ((json: any) => HTMLElement)} [preview] draws what the dry run displays
 * @property {true} [writesFile] if its first operand is a file that it would replace
 * @property {(option: string, editing: Editing) => boolean} [offers] false hides a further option
 * @property {(call: Call, table: Table, more: Record<string, any>) => Promise<unknown>} [submit] in place of `table.run(call, more)`
 */

/**
 * One row of a form. It has an `operand`, an `option`, an `expression` or a `control`.
 * @typedef {object} Field
 * @property {number} [operand] its position, from 0
 * @property {string} [option]
 * @property {true} [expression] the magic's expression, or the text below it
 * @property {(editing: Editing) => HTMLElement} [control]
 * @property {string[]} [options] those that `control` edits
 * @property {string} [label]
 * @property {string[]} [parts] a label for each value of an option that takes several
 * @property {Kind} [kind] in place of what the placeholder implies
 * @property {Record<string, string>} [choices] labels, by value
 * @property {Record<string, string>} [suggestions] labels, by value. Any other value may be typed
 * @property {string} [default] what the magic takes when the option is left out
 * @property {string} [hint] shown in an empty box
 * @property {string} [help] shown below the field
 * @property {true} [required]
 * @property {true} [ordered] if the order of a list matters
 * @property {(call: Call, editing: Editing) => boolean} [when] otherwise it is hidden, and left out
 */

/** @typedef {"text" | "number" | "choice" | "column" | "their-column" | "project" | "grel"} Kind */

/**
 * What a dialog needs of the workbench.
 * @typedef {object} Table
 * @property {(look: Look) => Promise<any>} look
 * @property {(call: Call, more?: Record<string, any>) => Promise<unknown>} run
 * @property {(click: import("../types.js").Click) => Promise<unknown>} click
 */

/**
 * The kernel's answer to a `form` request.
 * @typedef {object} Signature
 * @property {string} help
 * @property {string} operands as in the usage, such as `OLD NEW`
 * @property {"none" | "expression" | "optional-expression" | "text" | "optional-text"} body
 * @property {{ name: string, values: string, help: string, repeatable: boolean }[]} options
 * @property {{ name: string, columns: string[] }[]} projects
 * @property {{ project: string, columns: string[], total: number, matching: number, selects: boolean, clause: string, expressions: string[] }} [table]
 * @property {Record<string, { extensions: string[], options: string[] }>} [formats] of an export
 * @property {number} revision
 */

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {(values: Cell[]) => void} OnValues */

export {};
