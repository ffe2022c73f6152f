import { openClusters } from "../clusters/list.js";
import { facetItems, openFacet } from "../facets/menu.js";
import { viewSortItems } from "../grid/view-sort.js";
import { addColumnByExample } from "../workbench/by-example.js";
import { entries } from "./entries.js";
import { reconcileItems } from "./reconcile-menu.js";
import { columnCheckItems, convertItems } from "./type-menu.js";

/** @import { Call, Page } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */

const COMMON_TRANSFORMS = {
  "Trim white space": "value.trim()",
  "Collapse white space": 'value.replace(/[\\p{Zs}\\s]+/, " ")',
  "Unescape HTML entities": 'value.unescape("html")',
  "To title case": "value.toTitlecase()",
  "To upper case": "value.toUppercase()",
  "To lower case": "value.toLowercase()",
  "To null": "null",
};

/**
 * @param {View} view
 * @param {Page} page
 * @param {string} column
 * @returns {Item[]}
 */
export function columnMenu(view, page, column) {
  const { step, dialog } = entries(view);
  const operands = [column];
  const others = page.columns.filter((other) => other !== column);
  return [
    { label: "Facet", items: facetItems(view, page, column, others) },
    { label: "Text filter", run: () => openFacet(view, operands, "search") },
    "-",
    dialog("Transform…", { magic: "transform", operands, expression: "value" }),
    dialog("Replace…", { magic: "replace", operands }),
    {
      label: "Common transforms",
      items: Object.entries(COMMON_TRANSFORMS).map(([label, expression]) =>
        step(label, { magic: "transform", operands, expression }),
      ),
    },
    { label: "Convert", items: convertItems(view, column) },
    { label: "Cluster and edit…", run: () => openClusters(view, column) },
    "-",
    { label: "Edit cells", items: cellItems(view, column) },
    { label: "Edit column", items: columnItems(view, page, column) },
    { label: "Reshape", items: reshapeItems(view, column) },
    { label: "Reconcile", items: reconcileItems(view, page, column) },
    { label: "Check", items: columnCheckItems(view, column) },
    "-",
    { label: "Sort", items: sortItems(view, column) },
    { label: "Sort the view", items: viewSortItems(view, column) },
    dialog("Remove duplicate rows…", { magic: "dedupe", operands }),
    dialog("Summarise by this column…", {
      magic: "group",
      operands,
      options: [["--count"], ["--as", `${view.project}-by-${column}`]],
    }),
    dialog("Chart…", { magic: "chart", operands }),
  ];
}

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
function cellItems(view, column) {
  const { step, dialog } = entries(view);
  const operands = [column];
  return [
    dialog("Change values…", { magic: "mass-edit", operands }),
    step("Fill down", { magic: "fill-down", operands }),
    step("Blank down", { magic: "blank-down", operands }),
    dialog("Set to the most common value…", { magic: "most-common", operands }),
    "-",
    dialog("Split into rows…", { magic: "split-cells", operands }),
    dialog("Join each record's cells…", { magic: "join-cells", operands }),
  ];
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {string} column
 * @returns {Item[]}
 */
function columnItems(view, page, column) {
  const { step, dialog } = entries(view);
  const operands = [column];
  const index = page.columns.indexOf(column);
  const [left, right] = [page.columns[index - 1], page.columns[index + 1]];
  const from = { options: [["--from", column]], expression: "value" };
  /** @type {(label: string, where: Omit<Call, "magic">, neighbour: string | undefined) => Item} */
  const move = (label, where, neighbour) => ({
    ...step(label, { magic: "move-column", operands, ...where }),
    disabled: neighbour === undefined,
  });
  return [
    dialog("Add a column from this one…", { magic: "add-column", ...from }),
    { label: "Add a column by example…", run: () => addColumnByExample(view, column) },
    dialog("Add a column by fetching addresses…", { magic: "fetch", ...from }),
    dialog("Add columns from another project…", { magic: "lookup", options: [["--on", column]] }),
    dialog("Join with another project…", { magic: "join", options: [["--on", column]] }),
    dialog("Split into columns…", { magic: "split-column", operands }),
    dialog("Join with others…", {
      magic: "join-columns",
      operands: [column, right ?? left ?? column],
    }),
    "-",
    dialog("Rename…", { magic: "rename", operands: [column, column] }),
    step("Remove", { magic: "remove-columns", operands }),
    "-",
    move("Move to the start", { operands: [column, "first"] }, left),
    move("Move left", { options: [["--before", left]] }, left),
    move("Move right", { options: [["--after", right]] }, right),
    move("Move to the end", { operands: [column, "last"] }, right),
  ];
}

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
function reshapeItems(view, column) {
  const { dialog } = entries(view);
  const operands = [column];
  return [
    dialog("Turn columns into rows…", { magic: "columns-to-rows", operands }),
    dialog("Turn rows into columns…", { magic: "rows-to-columns", operands: [column, "2"] }),
    dialog("Make a column for each name…", { magic: "columnize", operands }),
  ];
}

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
function sortItems(view, column) {
  const { step, dialog } = entries(view);
  const operands = [column];
  return [
    step("Ascending", { magic: "sort", operands }),
    step("Descending", { magic: "sort", operands, options: [["--reverse"]] }),
    dialog("As numbers…", { magic: "sort", operands, options: [["--type", "number"]] }),
    dialog("As dates…", { magic: "sort", operands, options: [["--type", "date"]] }),
    dialog("By several columns…", { magic: "sort", operands }),
  ];
}
