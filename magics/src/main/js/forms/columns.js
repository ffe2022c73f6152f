import { has, operand } from "../dialogs/call.js";
import { COLUMN, COLUMNS, EXPRESSION, onError, SPLIT_AT } from "./shared.js";

/** @type {import("../dialogs/form.js").Form[]} */
export const columnForms = [
  {
    magic: "add-column",
    title: "Add a column",
    action: "Add",
    fields: [
      { operand: 0, label: "New name" },
      { option: "--from", label: "From column" },
      onError("blank"),
      EXPRESSION,
    ],
  },
  {
    magic: "rename",
    title: "Rename a column",
    action: "Rename",
    isReady: (call) => operand(call) !== operand(call, 1),
    rows: false,
    fields: [
      { ...COLUMN, kind: "column" },
      { operand: 1, label: "New name" },
    ],
  },
  {
    magic: "remove-columns",
    title: "Remove columns",
    action: "Remove",
    rows: false,
    fields: [COLUMNS],
  },
  {
    magic: "move-column",
    title: "Move a column",
    action: "Move",
    rows: false,
    fields: [
      COLUMN,
      {
        operand: 1,
        label: "To position",
        hint: "A number, first or last",
        when: (call) => !has(call, "--before") && !has(call, "--after"),
      },
      {
        option: "--before",
        label: "Or before",
        when: (call) => !has(call, "--after") && !operand(call, 1),
      },
      {
        option: "--after",
        label: "Or after",
        when: (call) => !has(call, "--before") && !operand(call, 1),
      },
    ],
  },
  {
    magic: "reorder-columns",
    title: "Reorder or remove columns",
    rows: false,
    fields: [
      { ...COLUMNS, ordered: true },
      { option: "--keep-rest", label: "Keep the unticked columns, at the end" },
    ],
  },
  {
    magic: "split-column",
    title: "Split into columns",
    action: "Split",
    fields: [
      COLUMN,
      ...SPLIT_AT,
      { option: "--max", label: "At most", hint: "Any number of columns" },
      { option: "--keep", label: "Keep the original column" },
      { option: "--guess-types", label: "Turn numbers into numbers" },
    ],
  },
  {
    magic: "join-columns",
    title: "Join columns",
    action: "Join",
    fields: [
      { ...COLUMNS, ordered: true },
      {
        option: "--separator",
        label: "Separator",
        default: " ",
        hint: "None",
        help: "It is a space, unless you change it.",
      },
      { option: "--into", label: "New name", hint: "The old names, joined" },
      { option: "--keep-blanks", label: "Write the separator for blank cells too" },
    ],
  },
];
