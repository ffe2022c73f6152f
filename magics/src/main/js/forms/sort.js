// The keys of a %sort. Its options apply to the columns that were named last before them.
import { has, replacing, valuesOf, withOption } from "../dialogs/call.js";
import { control } from "../dialogs/controls.js";
import { repeated } from "../dialogs/fields.js";
import { checkbox, h } from "../widgets/dom.js";

/** @import { Call, Cell } from "../types.js" */
/** @import { Editing, Field } from "../dialogs/form.js" */

export const SORT_OPTIONS = ["--then", "--type", "--reverse", "--case-sensitive", "--order"];

const TYPES = {
  text: "As text",
  number: "As numbers",
  date: "As dates",
  boolean: "As true and false",
};
const ORDERS = {
  "values errors blanks": "Blanks last",
  "blanks errors values": "Blanks first",
  "errors values blanks": "Errors first",
};

/** @param {Editing} editing */
export function sortKeys(editing) {
  /** @type {Call} */
  const blank = { magic: "sort" };
  const given = readKeys(editing.call);
  /** @type {(key: Call, onchange: (key: Call) => void) => HTMLElement} */
  const draw = (key, onchange) => keyRow(key, onchange, editing);
  return repeated(
    given.length > 0 ? given : [blank],
    { add: "Then by another column", blank, draw },
    (keys) => {
      const options = keys.flatMap(({ operands = [], options: own = [] }, i) =>
        i === 0 ? own : [["--then", ...operands], ...own],
      );
      editing.change({
        ...replacing(editing.call, SORT_OPTIONS, options),
        operands: keys[0]?.operands,
      });
    },
  );
}

/**
 * Each key, as the call that would sort by it alone.
 * @param {Call} call
 * @returns {Call[]}
 */
function readKeys({ operands = [], options = [] }) {
  /** @type {{ columns: Cell[], own: Cell[][] }[]} */
  const groups = [{ columns: operands, own: [] }];
  for (const [name, ...values] of options) {
    if (name === "--then") groups.push({ columns: values, own: [] });
    else if (SORT_OPTIONS.includes(String(name))) groups.at(-1)?.own.push([name, ...values]);
  }
  return groups.flatMap(({ columns, own }) =>
    columns.map((column) => ({ magic: "sort", operands: [column], options: own })),
  );
}

/**
 * @param {Call} key
 * @param {(key: Call) => void} onchange
 * @param {Editing} editing
 */
function keyRow(key, onchange, editing) {
  const set = (/** @type {Call} */ next) => onchange((key = next));
  /** @type {(field: Field & { label: string }, values: Cell[], write: (values: Cell[]) => Call) => HTMLElement} */
  const choose = (field, values, write) =>
    control(
      { ...field, placeholder: { name: "COLUMN", optional: false, many: false } },
      values,
      (next) => set(write(next)),
      editing,
    );
  const optional = (/** @type {string} */ option) => (/** @type {Cell[]} */ values) =>
    withOption(key, option, values.length > 0 ? String(values[0]).split(" ") : null);
  const tick = (/** @type {string} */ label, /** @type {string} */ option) =>
    checkbox(label, has(key, option), (on) => set(withOption(key, option, on ? [] : null)));
  const order = has(key, "--order") ? [valuesOf(key, "--order").join(" ")] : [];
  return h(
    "div.ir-grow",
    {},
    h(
      "div.ir-parts",
      {},
      choose({ label: "Sort by", required: true }, key.operands ?? [], (operands) => ({
        ...key,
        operands,
      })),
      choose(
        { label: "Sort as", choices: TYPES, hint: "As most cells are" },
        valuesOf(key, "--type"),
        optional("--type"),
      ),
      choose(
        { label: "Blanks and errors", choices: ORDERS, default: Object.keys(ORDERS)[0] },
        order,
        optional("--order"),
      ),
    ),
    h(
      "div.ir-bar.ir-toolbar",
      {},
      tick("Largest first", "--reverse"),
      tick("Capitals count", "--case-sensitive"),
    ),
  );
}
