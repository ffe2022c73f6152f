// A sort for viewing only: the grid shows the rows in another order, and the notebook gains nothing.

/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */
/** @import { Criterion } from "./types.js" */

/**
 * The entries for a column's menu.
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
export function viewSortItems(view, column) {
  const others = view.sort.filter((criterion) => criterion.column !== column);
  /** @type {(label: string, criteria: Criterion[], disabled?: boolean) => Item} */
  const item = (label, criteria, disabled) => ({
    label,
    disabled,
    run: () => view.sortView(criteria),
  });
  return [
    item("Ascending", [{ column }]),
    item("Descending", [{ column, reverse: true }]),
    item("As numbers, ascending", [{ column, type: "number" }]),
    item("As numbers, descending", [{ column, type: "number", reverse: true }]),
    "-",
    item("Break ties, ascending", [...others, { column }], others.length === 0),
    item("Break ties, descending", [...others, { column, reverse: true }], others.length === 0),
    "-",
    item("Stop sorting by this column", others, others.length === view.sort.length),
  ];
}

/**
 * The entries for a sort that is in force.
 * @param {View} view
 * @returns {Item[]}
 */
export function sortedViewItems(view) {
  const keep = async () => {
    view.requirePresent();
    const options = view.sort.flatMap(({ column, type, reverse }, i) => [
      ...(i > 0 ? [["--then", column]] : []),
      ...(type ? [["--type", type]] : []),
      ...(reverse ? [["--reverse"]] : []),
    ]);
    await view.run({ magic: "sort", operands: [view.sort[0].column], options });
    await view.sortView([]);
  };
  return [
    { label: "Remove the sort", run: () => view.sortView([]) },
    { label: "Make it permanent", run: keep },
  ];
}
