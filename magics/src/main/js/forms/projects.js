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
      {
        option: "--on",
        label: "Match on",
        parts: ["This table's column", "The same name"],
        required: true,
      },
      { option: "--take", label: "Columns to add", required: true },
      { option: "--fuzzy", label: "Allow small differences in the first pair of columns" },
    ],
  },
];
