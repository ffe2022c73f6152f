import { has } from "../dialogs/call.js";
import { COLUMN } from "./shared.js";

/** @type {import("../dialogs/form.js").Form[]} */
export const reshapeForms = [
  {
    magic: "columns-to-rows",
    title: "Turn columns into rows",
    fields: [
      { operand: 0, label: "From column" },
      { operand: 1, label: "To column", hint: "The last column" },
      { option: "--key", label: "Put names in", hint: "key", when: (call) => !has(call, "--into") },
      {
        option: "--value",
        label: "Put cells in",
        hint: "value",
        when: (call) => !has(call, "--into"),
      },
      { option: "--fill-down", label: "Repeat the other columns in each new row" },
      { option: "--keep-blanks", label: "Make a row for each blank cell too" },
    ],
  },
  {
    magic: "rows-to-columns",
    title: "Turn rows into columns",
    fields: [COLUMN, { operand: 1, label: "Rows at a time" }],
  },
  {
    magic: "columnize",
    title: "Make a column for each name",
    fields: [
      { operand: 0, label: "Names are in" },
      { operand: 1, label: "Values are in" },
      { option: "--note", label: "Notes are in", hint: "No column" },
    ],
  },
  { magic: "denormalize", title: "Copy each record's first cell down", fields: [] },
];
