/** @type {import("../types.js").Call} */
export const FIND_DUPLICATES = { magic: "find-duplicates", options: [["--as", "duplicate group"]] };

/** @type {import("../dialogs/form.js").Form[]} */
export const duplicateForms = [
  {
    magic: "find-duplicates",
    title: "Find rows that are the same person or thing",
    action: "Find",
    preview: false,
    fields: [
      {
        operand: 0,
        label: "Compare",
        help: "Tick the columns that say who or what a row is, or none to compare all. Afterwards, check the doubtful pairs in the Duplicates tab.",
      },
      { option: "--as", label: "New column" },
    ],
  },
  {
    magic: "merge-duplicates",
    title: "Merge each group of duplicates into one row",
    action: "Merge",
    fields: [
      {
        operand: 0,
        label: "Groups",
        help: "Each other column gets its most frequent value, unless you give it a rule.",
      },
      { option: "--longest", label: "Keep the longest" },
      { option: "--join", label: "Keep all values" },
      { option: "--newest", label: "Keep the newest" },
      { option: "--by", label: "Column of dates" },
    ],
  },
];
