// Converting by click. The call spells its reading out, so the next file is read in the same way.
import { has, replacing, valuesOf, withOption } from "../dialogs/call.js";
import { h, redraw } from "../widgets/dom.js";
import { LatestAnswer } from "../widgets/latest.js";
import { COLUMNS } from "./shared.js";

/** @import { Call } from "../types.js" */
/** @import { Editing, Form, Table } from "../dialogs/form.js" */
/** @typedef {{ option: string[], example: string }} Choice */
/** @typedef {{ options?: string[][], reason?: string, choices?: Choice[] }} Reading */

const PAUSE_MILLISECONDS = 150;

/** @type {Record<string, string[]>} */
const OPTIONS_BY_TYPE = {
  number: ["--decimal", "--unit"],
  date: [
    "--day-first",
    "--month-first",
    "--year-first",
    "--serial",
    "--years-from",
    "--partial",
    "--language",
  ],
  boolean: ["--true", "--false"],
};
const READING_OPTIONS = Object.values(OPTIONS_BY_TYPE).flat();

/** @type {(type: string) => (call: Call) => boolean} */
const to = (type) => (call) => valuesOf(call, "--to")[0] === type;

/** @type {Form[]} */
export const convertForms = [
  {
    magic: "convert",
    title: "Convert text",
    action: "Convert",
    fields: [
      COLUMNS,
      {
        option: "--to",
        label: "Convert to",
        required: true,
        choices: { number: "Numbers", date: "Dates", boolean: "True and false" },
      },
      { control: questions, options: [] },
      { option: "--unit", label: "Unit to drop", hint: "The commonest", when: to("number") },
      { option: "--years-from", label: "Two-digit years from", hint: "1950", when: to("date") },
      { option: "--partial", label: "A month alone means its first day", when: to("date") },
      { option: "--true", label: "More words for true", when: to("boolean") },
      { option: "--false", label: "More words for false", when: to("boolean") },
    ],
    offers: (option, { call }) => OPTIONS_BY_TYPE[valuesOf(call, "--to")[0]]?.includes(option),
    submit: async (call, view, more) =>
      view.run((!more.replaces && (await spelledOut(view, call, more))) || call, more),
  },
];

/**
 * The call with the options that its column decides, or undefined if the user must choose.
 * @param {Table} view
 * @param {Call} call
 * @param {{ everyRow?: boolean }} [rows]
 */
export async function spelledOut(view, call, { everyRow } = {}) {
  // Several columns may each have their own reading, and --where may choose other rows.
  if (call.operands?.length !== 1 || has(call, "--where")) return call;
  /** @type {Reading} */
  const { options } = await view.look({ at: "reading", ...call, everyRow });
  return options && replacing(call, READING_OPTIONS, options);
}

/**
 * Asks what the columns cannot decide. An answered question stays, so that it can be changed.
 * @param {Editing} editing
 */
function questions(editing) {
  const node = h("div");
  /** @type {Map<string, Choice[]>} By reason. */
  const asked = new Map();
  const subject = () => JSON.stringify([editing.call.operands, valuesOf(editing.call, "--to")]);
  let current = subject();
  const reading = new LatestAnswer(
    () => editing.look({ at: "reading", ...editing.written, everyRow: !editing.isSelected }),
    (/** @type {Reading | Error} */ answer) => {
      // The preview reports a failure.
      if (answer instanceof Error || !answer.reason || asked.has(answer.reason)) return;
      asked.set(answer.reason, answer.choices ?? []);
      node.append(question(answer.reason, answer.choices ?? [], editing));
    },
    PAUSE_MILLISECONDS,
  );
  editing.on("change", () => {
    if (subject() !== current) {
      const answers = [...asked.values()].flat().map(({ option }) => option[0]);
      current = subject();
      asked.clear();
      redraw(node, []);
      editing.call = replacing(editing.call, answers);
    }
    reading.renew();
  });
  editing.on("close", () => reading.cancel());
  reading.renew(0);
  return node;
}

/**
 * @param {string} reason
 * @param {Choice[]} choices
 * @param {Editing} editing
 */
function question(reason, choices, editing) {
  const names = choices.map(({ option }) => option[0]);
  const choose = (/** @type {string[]} */ [name, ...values]) =>
    editing.change(withOption(replacing(editing.call, names), name, values));
  return h(
    "div.ir-warning",
    { role: "radiogroup", "aria-label": reason },
    h("div", {}, reason),
    choices.map(({ option, example }) =>
      h(
        "div",
        {},
        h(
          "label",
          {},
          h("input", { type: "radio", name: reason, onchange: () => choose(option) }),
          " ",
          example,
        ),
      ),
    ),
  );
}
