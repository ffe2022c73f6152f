// The menu entries that convert a column, declare its type, and check the table.
import { openCheckList } from "../dialogs/check-list.js";
import { openStep } from "../dialogs/step-dialog.js";
import { TYPE_LABELS } from "../forms/checks.js";
import { spelledOut } from "../forms/convert.js";
import { entries } from "./entries.js";

/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */

const CONVERSIONS = { number: "To number", date: "To date", boolean: "To true and false" };

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
export function convertItems(view, column) {
  /** @param {string} type */
  const callFor = (type) => ({ magic: "convert", operands: [column], options: [["--to", type]] });
  /** @param {string} type */
  const convert = async (type) => {
    const call = await spelledOut(view, callFor(type));
    return call ? view.run(call) : openStep(view, callFor(type));
  };
  return [
    ...Object.entries(CONVERSIONS).map(([type, label]) => ({ label, run: () => convert(type) })),
    entries(view).step("To text", {
      magic: "transform",
      operands: [column],
      expression: "value.toString()",
    }),
    "-",
    entries(view).dialog("With options…", callFor("number")),
  ];
}

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
export function columnCheckItems(view, column) {
  const { step, dialog } = entries(view);
  const operands = [column];
  const options = [["--required"]];
  return [
    dialog("Add a check…", { magic: "assert", operands, options }),
    dialog("Reject the rows that fail…", { magic: "reject-unless", operands, options }),
    {
      label: "Declare its type",
      items: Object.entries(TYPE_LABELS).map(([type, label]) =>
        step(label, { magic: "declare", operands, options: [["--type", type]] }),
      ),
    },
  ];
}

/**
 * @param {View} view
 * @returns {Item[]}
 */
export function tableCheckItems(view) {
  const { dialog } = entries(view);
  return [
    { label: "Write the checks that it meets…", run: () => openCheckList(view) },
    dialog("Add a check…", { magic: "assert" }),
    dialog("Declare types…", { magic: "declare" }),
    "-",
    dialog("Reject the rows that fail…", { magic: "reject-unless" }),
    dialog("Export the rejected rows…", {
      magic: "export",
      operands: [`${view.project}-rejected.csv`],
      options: [["--rejected"]],
    }),
  ];
}
