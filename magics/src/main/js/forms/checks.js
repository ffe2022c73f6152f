import { has } from "../dialogs/call.js";
import { COLUMNS } from "./shared.js";

/** @import { Field, Form } from "../dialogs/form.js" */

export const TYPE_LABELS = {
  text: "Text",
  integer: "Whole numbers",
  number: "Numbers",
  date: "Dates",
  timestamp: "Dates with times",
  boolean: "True and false",
};

/** @type {Field[]} */
const ROW_CHECKS = [
  COLUMNS,
  { option: "--required", label: "No cell is blank" },
  { option: "--unique", label: "No two rows are the same in these columns" },
  { option: "--type", label: "Type", choices: TYPE_LABELS, hint: "Any" },
  { option: "--range", label: "Range", hint: "Such as 0..100, or 2020-01-01.." },
  { option: "--values", label: "Allowed values" },
  { option: "--in", label: "Found in", parts: ["Project", "Its columns"] },
  { option: "--tolerate", label: "Rows that may fail", hint: "Such as 2%, or 5" },
  { expression: true, label: "An expression that must be true" },
];

/** @type {Form[]} */
export const checkForms = [
  {
    magic: "assert",
    title: "Add a check",
    action: "Add the check",
    fields: ROW_CHECKS,
    offers: (option, { call }) => option !== "--any-order" || has(call, "--columns"),
  },
  {
    magic: "reject-unless",
    title: "Reject the rows that fail a check",
    action: "Reject",
    fields: ROW_CHECKS,
  },
  {
    magic: "declare",
    title: "Declare a type for exports",
    action: "Declare",
    rows: false,
    fields: [COLUMNS, { option: "--type", label: "Type", choices: TYPE_LABELS, required: true }],
  },
];
