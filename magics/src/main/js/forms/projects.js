import { valuesOf } from "../dialogs/call.js";

/** @type {import("../dialogs/form.js").Field} */
const KEYS = {
  option: "--on",
  label: "Match on",
  parts: ["This table's column", "The same name"],
  required: true,
};

/** @type {import("../dialogs/form.js").Form[]} */
export const projectForms = [
  {
    magic: "append",
    title: "Add the rows of another project",
    action: "Add",
    rows: false,
    fields: [{ operand: 0, label: "Project" }],
  },
  {
    magic: "lookup",
    title: "Add columns from another project",
    action: "Add",
    fields: [
      { operand: 0, label: "Project" },
      KEYS,
      { option: "--take", label: "Columns to add", required: true },
      { option: "--fuzzy", label: "Allow small differences in the first pair of columns" },
    ],
  },
  {
    magic: "join",
    title: "Join with another project",
    action: "Join",
    rows: false,
    fields: [
      { operand: 0, label: "Project" },
      KEYS,
      {
        option: "--how",
        label: "Keep",
        choices: {
          left: "Every row of this table",
          inner: "Only the rows that match",
          full: "Every row of both tables",
          anti: "Only the rows that match nothing",
        },
        default: "left",
      },
      {
        option: "--take",
        label: "Columns to add",
        help: "With none ticked, all are added.",
        when: (call) => valuesOf(call, "--how")[0] !== "anti",
      },
    ],
  },
  {
    magic: "copy",
    title: "Copy this project",
    action: "Copy",
    fields: [{ option: "--as", label: "Name of the copy", required: true }],
  },
];
