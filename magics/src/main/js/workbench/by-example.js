// Typing examples into a new column, while the kernel fills in the other rows.
import { operand, valuesOf } from "../dialogs/call.js";
import { openStep } from "../dialogs/step-dialog.js";
import { number } from "../widgets/words.js";

/** @import { Call } from "../types.js" */
/** @import { View } from "./view.js" */

/**
 * Asks for the new column's name and sources, and then shows it empty in the grid.
 * @param {View} view
 * @param {string} column
 */
export function addColumnByExample(view, column) {
  const call = { magic: "by-example", operands: [`${column} 2`], options: [["--from", column]] };
  return openStep(view, call, {
    form: {
      magic: "by-example",
      title: "Add a column by example",
      action: "Type examples",
      rows: false,
      preview: false,
      fields: [
        { operand: 0, label: "New column", required: true },
        { option: "--from", label: "Made from", required: true },
      ],
      offers: () => false,
      submit: (chosen) => start(view, operand(chosen), valuesOf(chosen, "--from")),
    },
  });
}

/**
 * @param {View} view
 * @param {string} name
 * @param {string[]} from
 */
async function start(view, name, from) {
  if (view.page.columns.includes(name))
    throw new Error(`There is already a column "${name}". Choose another name.`);
  /** @type {Map<number, string>} What has been typed, by the row's number. */
  let typed = new Map();

  /** @type {(expression: string) => Call} */
  const adding = (expression) => ({
    magic: "add-column",
    operands: [name],
    options: [["--from", from[0]]],
    expression,
  });

  function startAgain() {
    typed = new Map();
    const text = `Type the result that you want into a cell of ${name}. The other rows are then filled in.`;
    return view.preview({ call: adding("null"), text, onEdit });
  }

  /** @type {(row: number, column: string, text: string) => Promise<unknown>} */
  async function onEdit(row, column, text) {
    if (column !== name) throw new Error(`Type examples in the new column, ${name}.`);
    // An example that nothing fits is not kept, so that the next one starts from what is shown.
    const tried = new Map(typed).set(row, text);
    const examples = [...tried].map(([at, output]) => ({ row: at, output }));
    const { expression, doubts } = await view.look({ at: "by-example", from, examples });
    typed = tried;
    const call = adding(expression);
    return view.preview({
      call,
      text: `The expression is ${expression}. ${advice(doubts)}`,
      actions: { Accept: () => view.run(call, { everyRow: true }), "Start again": startAgain },
      onEdit,
    });
  }

  await startAgain();
}

/** @param {{ row: number }[]} doubts the rows on which other good expressions differ */
function advice(doubts) {
  const rows = doubts.map(({ row }) => number(row + 1)).join(", ");
  const check = rows && `Check ${doubts.length > 1 ? "rows" : "row"} ${rows}. `;
  return `${check}Type over any cell that is wrong.`;
}
