import { has } from "../dialogs/call.js";
import { sortKeys, SORT_OPTIONS } from "./sort.js";

/** @import { Field, Form } from "../dialogs/form.js" */

/** @type {Field} */
const WHERE = {
  option: "--where",
  label: "Where",
  help: "An expression, such as `cells.age.value > 17`",
};

/** @type {Form[]} */
export const rowForms = [
  {
    magic: "remove-rows",
    title: "Remove rows",
    action: "Remove",
    isReady: namesRows,
    fields: [WHERE],
  },
  { magic: "keep-rows", title: "Keep only some rows", isReady: namesRows, fields: [WHERE] },
  {
    magic: "star",
    title: "Star rows",
    fields: [{ option: "--off", label: "Remove the stars instead" }, WHERE],
  },
  {
    magic: "flag",
    title: "Flag rows",
    fields: [{ option: "--off", label: "Remove the flags instead" }, WHERE],
  },
  {
    magic: "add-rows",
    title: "Add rows",
    action: "Add",
    rows: false,
    fields: [
      { operand: 0, label: "Empty rows", hint: "How many" },
      { option: "--at", label: "At row", kind: "number", hint: "The end" },
      {
        option: "--values",
        label: "Or these values",
        help: "One value for each column, starting in the first.",
      },
    ],
  },
  {
    magic: "dedupe",
    title: "Remove duplicate rows",
    action: "Remove",
    fields: [
      {
        operand: 0,
        label: "Compare",
        hint: "All columns",
        help: "The first of each set of duplicates stays.",
      },
    ],
  },
  {
    magic: "sort",
    title: "Sort the rows",
    action: "Sort",
    fields: [{ control: sortKeys, options: SORT_OPTIONS }],
  },
];

/** @param {import("../types.js").Call} call */
function namesRows(call) {
  return ["--where", "--selected", "--row"].some((option) => has(call, option));
}
