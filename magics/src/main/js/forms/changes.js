/** @type {import("../dialogs/form.js").Form[]} */
export const changeForms = [
  {
    magic: "diff",
    title: "Compare with another project",
    suits: (call) => !call.operands?.length,
    action: "List every change",
    rows: false,
    fields: [
      { option: "--against", label: "Older project", required: true },
      {
        option: "--on",
        label: "Match rows on",
        parts: ["This table's column", "The same name"],
        required: true,
      },
      { option: "--as", label: "New project", required: true },
    ],
    offers: () => false,
  },
  {
    magic: "diff",
    title: "Show changes",
    action: "List every change",
    rows: false,
    fields: [
      { operand: 0, label: "Steps", help: "One step, or a range such as `2..5`", required: true },
      { option: "--as", label: "New project", required: true },
    ],
    offers: () => false,
  },
  {
    magic: "report",
    title: "Write a report of the steps",
    action: "Write",
    rows: false,
    preview: false,
    writesFile: true,
    fields: [
      { operand: 0, label: "File", required: true },
      { option: "--rows", label: "Rows shown for each step", default: "10" },
    ],
  },
];
