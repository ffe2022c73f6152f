import { has, replacing } from "../dialogs/call.js";
import { control } from "../dialogs/controls.js";
import { repeated } from "../dialogs/fields.js";
import { labelOf } from "../table/cell.js";
import { h } from "../widgets/dom.js";

/** @import { Editing, Form } from "../dialogs/form.js" */
/** @typedef {{ option: string, column: string }} Result One column of a summary. */

const AGGREGATES = {
  "--count": "Count",
  "--sum": "Total",
  "--mean": "Average",
  "--median": "Median",
  "--min": "Lowest",
  "--max": "Highest",
  "--distinct": "Number of different values",
  "--commonest": "Commonest value",
  "--longest": "Longest value",
  "--first": "First value",
  "--last": "Last value",
  "--join": "All values, joined",
};

/** @type {Form[]} */
export const summaryForms = [
  {
    magic: "group",
    title: "Summarise by group",
    action: "Summarise",
    fields: [
      { operand: 0, label: "Group by", ordered: true },
      { control: results, options: Object.keys(AGGREGATES), label: "Results" },
      {
        option: "--separator",
        label: "Join with",
        default: ", ",
        when: (call) => has(call, "--join"),
      },
      { option: "--across", label: "Across the top", hint: "Nothing" },
      { option: "--as", label: "New project", required: true },
    ],
  },
  {
    magic: "chart",
    title: "Draw a chart",
    action: "Add to the notebook",
    fields: [
      {
        option: "--type",
        label: "Kind",
        choices: { bar: "Bars", line: "Line", scatter: "Scatter" },
        default: "bar",
      },
      { operand: 0, label: "Labels or axis" },
      { operand: 1, label: "Numbers", help: "With none, the chart counts the rows of each value." },
      { option: "--title", label: "Title" },
    ],
    preview: ({ picture, title }) =>
      h("img.ir-chart", { alt: title, src: `data:image/svg+xml,${encodeURIComponent(picture)}` }),
  },
];

/**
 * A line for each column of results. One list holds them all, since their order matters.
 * @param {Editing} editing
 */
function results(editing) {
  const options = Object.keys(AGGREGATES);
  const given = (editing.call.options ?? [])
    .map((words) => words.map(labelOf))
    .filter(([option]) => options.includes(option))
    .flatMap(([option, ...columns]) =>
      (columns.length > 0 ? columns : [""]).map((column) => ({ option, column })),
    );
  const change = (/** @type {Result[]} */ lines) => {
    const written = lines
      .filter(({ option, column }) => column || option === "--count")
      .map(({ option, column }) => (column ? [option, column] : [option]));
    editing.change(replacing(editing.call, options, written));
  };
  /** @type {(result: Result, onchange: (result: Result) => void) => HTMLElement} */
  const draw = (result, onchange) => resultLine(result, onchange, editing);
  const blank = { option: "--sum", column: "" };
  return repeated(given, { add: "Add a result", blank, draw }, change);
}

/**
 * @param {Result} result
 * @param {(result: Result) => void} onchange
 * @param {Editing} editing
 */
function resultLine({ option, column }, onchange, editing) {
  const placeholder = { name: "COLUMN", optional: false, many: false };
  const columnBox = () => {
    const empty =
      option === "--count" ? { hint: "Rows" } : { required: /** @type {true} */ (true) };
    const choose = (/** @type {import("../types.js").Cell[]} */ [chosen = ""]) => {
      column = labelOf(chosen);
      onchange({ option, column });
    };
    return control({ label: "Of", placeholder, ...empty }, column ? [column] : [], choose, editing);
  };
  const aggregateBox = control(
    { label: "Result", placeholder, choices: AGGREGATES, required: true },
    [option],
    ([chosen]) => {
      option = labelOf(chosen);
      line.replaceChildren(aggregateBox, columnBox());
      onchange({ option, column });
    },
    editing,
  );
  const line = h("div.ir-parts", {}, aggregateBox, columnBox());
  return line;
}
