import { openFacet } from "../facets/menu.js";
import { openForm } from "../widgets/dialog.js";
import { count } from "../widgets/words.js";

/** @import { Page } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */

/**
 * The menu of actions on all the selected rows.
 * @param {View} view
 * @param {Page} page
 * @returns {Item[]}
 */
export function tableMenu(view, { selects, matching, step, position }) {
  const isPast = step !== position;
  const rows = count(matching, selects ? "matching row" : "row");
  /** @type {(label: string, magic: string, options?: string[][]) => Item} */
  const item = (label, magic, options = []) => ({
    label,
    disabled: isPast || (!selects && magic.endsWith("-rows")),
    run: () => view.run({ magic, options }),
  });
  const exportFields = [
    { name: "path", label: "File", value: `${view.project}-clean.csv` },
    ...(selects ? [{ name: "selected", label: `Only the ${rows}`, value: false }] : []),
  ];
  return [
    item(selects ? `Remove ${rows}` : "Remove matching rows", "remove-rows"),
    item(selects ? `Keep only ${rows}` : "Keep only matching rows", "keep-rows"),
    item("Remove duplicate rows", "dedupe"),
    "-",
    item(`Star ${rows}`, "star"),
    item(`Unstar ${rows}`, "star", [["--off"]]),
    item(`Flag ${rows}`, "flag"),
    item(`Unflag ${rows}`, "flag", [["--off"]]),
    "-",
    { label: "Facet by star", run: () => openFacet(view, [], "star") },
    { label: "Facet by flag", run: () => openFacet(view, [], "flag") },
    { label: "Close all facets", run: () => view.click({ on: "facets", do: "close-all" }) },
    "-",
    {
      label: "Export…",
      disabled: isPast,
      run: () =>
        openForm(`Export ${view.project}`, exportFields, ({ path, selected }) =>
          view.run({ magic: "export", operands: [path] }, { everyRow: !selected }),
        ),
    },
  ];
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {number} index of the row in the page
 * @returns {Item[]}
 */
export function rowMenu(view, { rowNumbers, starred, flagged, mode }, index) {
  const { revision } = view;
  const only = [
    ["--where", `rowIndex == ${rowNumbers[index] - 1}`],
    ...(mode === "records" ? [["--mode", "rows"]] : []),
  ];
  const run =
    (/** @type {string} */ magic, off = false) =>
    () =>
      view.run({ magic, options: off ? [...only, ["--off"]] : only }, { revision });
  return [
    { label: starred[index] ? "Unstar" : "Star", run: run("star", starred[index]) },
    { label: flagged[index] ? "Unflag" : "Flag", run: run("flag", flagged[index]) },
    "-",
    { label: "Remove this row", run: run("remove-rows") },
  ];
}
