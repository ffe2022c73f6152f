// The JSON that the kernel sends and takes. docs/internals/outputs.md describes the outputs.

/** @typedef {null | string | number | boolean | { number?: string, date?: string, error?: string }} Cell */

/**
 * A magic as data. Only the kernel turns it into text.
 * @typedef {object} Call
 * @property {string} magic
 * @property {Cell[]} [operands]
 * @property {Cell[][]} [options] each a name, and then its values
 * @property {string | null} [expression]
 */

/** @typedef {{ at: string } & Record<string, unknown>} Look */
/** @typedef {{ on: string } & Record<string, unknown>} Click */

/**
 * @typedef {object} Answer
 * @property {string[]} projects those that the kernel holds
 * @property {number} revision
 * @property {any[]} looks
 * @property {string | null} current the kernel's current project
 * @property {string[]} outOfDate how the kernel differs from what Run All would give
 * @property {{ project: string, description: string }[]} redo
 * @property {unknown[]} referents what typed numbers stand for, to keep for the next kernel
 * @property {CellChange[]} changes what a click does to the notebook
 * @property {string[]} run the cells that must then run
 * @property {Message[]} messages
 */

/**
 * @typedef {object} CellChange
 * @property {string} id
 * @property {string | null} was the cell's source, unless it is new
 * @property {string | null} source its new source, unless it is deleted
 * @property {string | null} after if it is new or has moved, the code cell above it, or ""
 * @property {Record<string, any>[]} [outputs] MIME bundles, if the kernel has already applied it
 */

/**
 * What every output has.
 * @typedef {object} Message
 * @property {string} [message]
 * @property {string[]} [notes]
 * @property {string[]} [warnings]
 * @property {{ project?: string, loaded?: boolean, call?: Call }} [origin]
 */

/**
 * @typedef {object} Table
 * @property {string[]} columns
 * @property {Cell[][]} rows
 * @property {number[]} rowNumbers
 * @property {boolean[]} starred
 * @property {boolean[]} flagged
 * @property {{ row: number, column: number, label: string }[]} labels of numbers that JavaScript would misprint
 * @property {{ row: number, column: number, was: Cell, label: string }[]} changed
 * @property {Recon[]} reconciled
 * @property {number} total
 * @property {number} matching
 * @property {number} offset
 * @property {string} footer
 * @property {boolean[]} [recordStarts]
 * @property {{ total: number, matching: number }} [records] in records mode
 * @property {number} [page] of %show, which has `pages` in all
 * @property {number} [pages]
 */

/** @typedef {{ id: string, name: string, score: number, description?: string }} Candidate */

/**
 * @typedef {object} Recon
 * @property {number} row
 * @property {number} column
 * @property {string} judgment
 * @property {Candidate[]} candidates
 * @property {Candidate} [match]
 * @property {string} [error]
 * @property {string} [viewUrl]
 * @property {string} [identifierSpace]
 */

/**
 * A table as the kernel has it now.
 * @typedef {Table & Message & { step?: number, position?: number, steps?: number, mode?: string, selects?: boolean }} Page
 */

/**
 * @typedef {object} Facet
 * @property {string} type
 * @property {string[]} [lines] what to show, for a type that has no body of its own
 * @property {string} title
 * @property {string} column
 * @property {boolean} selects
 * @property {boolean} estimated
 * @property {Record<string, any>} config as in OpenRefine's engineConfig
 * @property {{ label: string, count: number, selected: boolean }[]} choices
 * @property {number} distinct
 * @property {number} blank
 * @property {number} error
 * @property {number} [numeric]
 * @property {number} [nonNumeric]
 * @property {number} [time]
 * @property {number} [nonTime]
 * @property {number} min
 * @property {number} step
 * @property {number[]} bins
 * @property {number[]} x
 * @property {number[]} y
 * @property {number} side
 * @property {number[]} squares
 */

/** @typedef {Message & { facets: Facet[], matching: number, total: number }} Facets */

/**
 * @typedef {object} Step
 * @property {number} index
 * @property {{ text: string } | null} [changes] null if they have not been counted
 * @property {string} description
 * @property {string | null} label
 * @property {"applied" | "undone" | "parked"} state
 * @property {string} kind
 * @property {boolean} drawn
 * @property {number[]} dependsOn
 */

/** @typedef {{ names: string[], first: number, last: number, uses: { step: number, use: string }[] }} Wire */

/**
 * @typedef {Message & { position: number, steps: Step[], wires: Wire[], drift: { step: number, cause: string }[] }} History
 */

/** @typedef {Record<"first" | "last", { position: number, obstacle: string }>} Reach */

/** @typedef {{ value: string, count: number }[]} Cluster */
/** @typedef {Message & { clusters: Cluster[], sizes: number[], total: number, selects: boolean }} Clusters */

/**
 * A piece of the workbench that follows the kernel.
 * @typedef {object} Part
 * @property {() => Look | null} look what it needs to be up to date, if anything
 * @property {(answer: any) => void} show
 * @property {() => void} [clear] called in place of `show` when the kernel could not answer
 * @property {boolean} [alwaysShown] even an answer that is the same as the last
 */

export {};
