import { has, replacing } from "../dialogs/call.js";
import { repeated } from "../dialogs/fields.js";
import { labelOf, likeCell } from "../table/cell.js";
import { checkbox, h } from "../widgets/dom.js";
import { COLUMN, COLUMNS, EXPRESSION, onError, SPLIT_AT } from "./shared.js";

/** @import { Call, Cell } from "../types.js" */
/** @typedef {{ from: Cell[], blank: boolean, error: boolean, to: Cell }} Edit */

const EDIT_OPTIONS = ["--from", "--from-error", "--to"];

/** @type {import("../dialogs/form.js").Form[]} */
export const cellForms = [
  { magic: "transform", title: "Transform cells", fields: [COLUMNS, onError("keep"), EXPRESSION] },
  {
    magic: "replace",
    title: "Replace text",
    action: "Replace",
    fields: [
      COLUMNS,
      { option: "--find", label: "Find", required: true },
      { option: "--with", label: "Replace with", hint: "Nothing" },
      { option: "--ignore-case", label: "Ignore capitals" },
      { option: "--whole-words", label: "Whole words only" },
      { option: "--regex", label: "Find a regular expression" },
    ],
  },
  {
    magic: "mass-edit",
    title: "Change values",
    fields: [
      COLUMN,
      { control: edits, options: EDIT_OPTIONS },
      { expression: true, label: "Compare by", when: (call) => Boolean(call.expression) },
    ],
  },
  {
    magic: "most-common",
    title: "Set to the most common value",
    fields: [
      COLUMN,
      { option: "--by", label: "Among rows with the same", required: true },
      { option: "--only", label: "Change only", hint: "blanks, typos or others" },
      { option: "--share", label: "Smallest majority, in percent", hint: "Any" },
    ],
  },
  // A cell is named either by its row's number, or by --row.
  ...[0, 1].map(cellEditForm),
  { magic: "fill-down", title: "Fill down", fields: [COLUMNS] },
  { magic: "blank-down", title: "Blank down", fields: [COLUMNS] },
  {
    magic: "split-cells",
    title: "Split cells into rows",
    action: "Split",
    fields: [COLUMN, ...SPLIT_AT],
  },
  {
    magic: "join-cells",
    title: "Join each record's cells",
    action: "Join",
    fields: [COLUMN, { option: "--separator", label: "Separator", default: ", ", hint: "None" }],
  },
];

/**
 * @param {number} column the position of the column among the operands
 * @returns {import("../dialogs/form.js").Form}
 */
function cellEditForm(column) {
  return {
    magic: "edit",
    title: "Edit a cell",
    suits: (call) => has(call, "--row") === (column === 0),
    rows: false,
    fields: [
      column === 0
        ? { option: "--row", label: "Row where", parts: ["Column", "Its value"] }
        : { operand: 0, label: "Row", kind: "number", required: true },
      { operand: column, label: "Column", kind: "column", required: true },
      { operand: column + 1, label: "New value", kind: "text" },
    ],
  };
}

/** @param {import("../dialogs/form.js").Editing} editing */
function edits(editing) {
  /** @type {Edit} */
  const blank = { from: [], blank: false, error: false, to: "" };
  const given = readEdits(editing.call, blank);
  return repeated(
    given.length > 0 ? given : [blank],
    { add: "Add a change", blank, draw: editRow },
    (all) => editing.change(replacing(editing.call, EDIT_OPTIONS, all.flatMap(writeEdit))),
  );
}

/**
 * @param {Call} call
 * @param {Edit} empty
 */
function readEdits({ options = [] }, empty) {
  /** @type {Edit[]} */
  const all = [];
  let edit = empty;
  for (const [name, ...values] of options) {
    if (name === "--from") {
      const from = [...edit.from, ...values.filter((value) => value !== "")];
      edit = { ...edit, from, blank: edit.blank || values.includes("") };
    } else if (name === "--from-error") {
      edit = { ...edit, error: true };
    } else if (name === "--to") {
      all.push({ ...edit, to: values[0] });
      edit = empty;
    }
  }
  return all;
}

/**
 * @param {Edit} edit
 * @returns {Cell[][]}
 */
function writeEdit({ from, blank, error, to }) {
  const values = blank ? [...from, ""] : from;
  const sources = [
    ...(values.length > 0 ? [["--from", ...values]] : []),
    ...(error ? [["--from-error"]] : []),
  ];
  return sources.length > 0 ? [...sources, ["--to", to]] : [];
}

/**
 * @param {Edit} edit
 * @param {(edit: Edit) => void} onchange
 */
function editRow(edit, onchange) {
  const original = edit.to;
  const set = (/** @type {Partial<Edit>} */ part) => {
    onchange((edit = { ...edit, ...part }));
    from.required = !edit.blank && !edit.error;
  };
  /** @type {HTMLTextAreaElement} */
  const from = h(
    "textarea.ir-input",
    {
      "aria-label": "Old values",
      placeholder: "Old values, one on each line",
      rows: Math.min(4, Math.max(2, edit.from.length)),
      required: !edit.blank && !edit.error,
      oninput: () => set({ from: from.value.split("\n").filter(Boolean) }),
    },
    edit.from.map(labelOf).join("\n"),
  );
  /** @type {HTMLInputElement} */
  const to = h("input.ir-input", {
    "aria-label": "New value",
    placeholder: "Blank",
    value: labelOf(edit.to),
    oninput: () => set({ to: likeCell(original, to.value) }),
  });
  const also = [
    checkbox("Also blank cells", edit.blank, (blank) => set({ blank })),
    checkbox("Also errors", edit.error, (error) => set({ error })),
  ];
  return h(
    "div.ir-grow",
    {},
    h("div.ir-parts", {}, from, "→", to),
    h("div.ir-bar.ir-toolbar.ir-muted", {}, also),
  );
}
