// The control for one placeholder of a magic's usage, such as COLUMN or N.
import { labelOf, likeCell } from "../table/cell.js";
import { expressionBox } from "../expression/editor.js";
import { combobox, containing } from "../widgets/combobox.js";
import { h, redraw } from "../widgets/dom.js";
import { tickList } from "../widgets/tick-list.js";
import { operand, valuesOf } from "./call.js";

/** @import { Cell } from "../types.js" */
/** @import { Editing, Field, Kind, OnValues } from "./form.js" */
/** @typedef {{ name: string, optional: boolean, many: boolean }} Placeholder */
/** @typedef {Field & { label: string, placeholder: Placeholder }} Place A field, or one part of it. */

/**
 * @param {string} usage such as `COLUMN [THEIR_COLUMN]`
 * @returns {Placeholder[]}
 */
export function placeholders(usage) {
  return usage
    .split(" ")
    .filter(Boolean)
    .map((word) => ({
      name: word.replace(/[[\]]|\.\.\./g, ""),
      optional: word.startsWith("["),
      many: word.includes("..."),
    }));
}

/**
 * @param {Place} place
 * @param {Cell[]} values
 * @param {OnValues} onchange gets no values once the control is empty, or at its default
 * @param {Editing} editing
 * @returns {HTMLElement}
 */
export function control(place, values, onchange, editing) {
  const kind = place.kind ?? (place.choices ? "choice" : kindOf(place.placeholder.name));
  const texts = values.map(labelOf);
  if (kind === "grel") {
    return expressionBox(editing, place.label, texts[0] ?? "", (code) =>
      onchange(code ? [code] : []),
    ).node;
  } else if (kind === "text" || kind === "number") {
    if (place.placeholder.many) return lines(place, texts, onchange);
    return textBox(place, kind, texts[0], (typed) =>
      onchange(typed.map((text) => likeCell(values[0], String(text)))),
    );
  }
  const node = h("div.ir-grow");
  let chosen = texts;
  let names = choicesOf(kind, place, editing);
  const pick = place.placeholder.many ? ticks : dropDown;
  const draw = () =>
    redraw(node, [pick(place, names, chosen, (next) => onchange((chosen = next)))]);
  // The columns of the other project change with the choice of that project.
  editing.on("change", () => {
    const now = choicesOf(kind, place, editing);
    if (JSON.stringify(now) === JSON.stringify(names)) return;
    names = now;
    chosen = chosen.filter((name) => now.includes(name));
    draw();
    onchange(chosen);
  });
  draw();
  return node;
}

/**
 * @param {string} placeholder
 * @returns {Kind}
 */
function kindOf(placeholder) {
  /** @type {Record<string, Kind>} */
  const kinds = {
    COLUMN: "column",
    MY_COLUMN: "column",
    THEIR_COLUMN: "their-column",
    PROJECT: "project",
    GREL: "grel",
    N: "number",
    R: "number",
  };
  return placeholder.includes("|") ? "choice" : (kinds[placeholder] ?? "text");
}

/**
 * @param {Kind} kind
 * @param {Place} place
 * @param {Editing} editing
 */
function choicesOf(kind, { choices, placeholder }, { call, columns, signature }) {
  const { projects, table } = signature;
  if (kind === "column") return columns;
  if (kind === "project") {
    return projects.map(({ name }) => name).filter((name) => name !== table?.project);
  }
  if (kind === "their-column") {
    const option = signature.options.find(
      ({ name, values }) => name === "--service" || values.includes("PROJECT"),
    );
    const named = signature.operands.includes("PROJECT")
      ? operand(call)
      : valuesOf(call, option?.name ?? "")[0];
    return projects.find(({ name }) => name === named)?.columns ?? [];
  }
  const listed = placeholder.name.includes("|") ? placeholder.name.split("|") : [];
  return [...new Set([...Object.keys(choices ?? {}), ...listed])];
}

/**
 * @param {Place} place
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} onchange
 */
function dropDown(
  { label, choices = {}, default: usual, hint, required },
  names,
  chosen,
  onchange,
) {
  const shown = chosen[0] ?? usual ?? "";
  const offersNone = usual === undefined && !(required && shown);
  const options = [...new Set([...(offersNone ? [""] : []), ...names, shown])].map((value) => {
    const text = Object.hasOwn(choices, value) ? choices[value] : value;
    return h(
      "option",
      { value, selected: value === shown },
      text || (hint ?? (required ? "Choose…" : "")),
    );
  });
  const select = h("select.ir-input", { "aria-label": label, required }, options);
  select.onchange = () => onchange([usual, ""].includes(select.value) ? [] : [select.value]);
  return select;
}

/**
 * A list of ticks. It starts folded if it already says all that is needed.
 * @type {(...given: Parameters<typeof dropDown>) => HTMLElement}
 */
function ticks({ label, choices, hint, required, ordered }, names, chosen, onchange) {
  const summary = h("summary.ir-input");
  const summarise = (/** @type {string[]} */ ticked) => {
    summary.textContent = ticked.join(", ") || (hint ?? "Choose…");
    summary.classList.toggle("ir-muted", ticked.length === 0);
  };
  const changed = (/** @type {string[]} */ ticked) => {
    summarise(ticked);
    onchange(ticked);
  };
  summarise(chosen);
  return h(
    "details.ir-fold",
    { open: required && (chosen.length === 0 || ordered) },
    summary,
    tickList(names, chosen, changed, { label, required, ordered, labels: choices }),
  );
}

/**
 * @param {Place} place
 * @param {"text" | "number"} type
 * @param {string | undefined} text
 * @param {OnValues} onchange
 */
function textBox({ label, hint, default: usual, required, suggestions }, type, text, onchange) {
  const input = h("input.ir-input", {
    type,
    step: type === "number" && "any",
    value: text ?? usual,
    placeholder: hint,
    required,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": label,
  });
  const changed = () => onchange(input.value === (usual ?? "") ? [] : [input.value]);
  // The preview of a half-typed address would send a request to the wrong place.
  input.oninput = () => input.value.includes("://") || changed();
  input.onchange = () => input.value.includes("://") && changed();
  if (!suggestions) return input;
  const entries = Object.entries(suggestions).map(([value, words]) => ({
    label: words,
    tag: value,
  }));
  return combobox(
    input,
    (typed) =>
      entries.filter(
        (entry) => entry.tag.startsWith(typed) || containing([entry], typed).length > 0,
      ),
    ({ tag }) => {
      input.value = tag;
      changed();
    },
  );
}

/**
 * Several texts, one to a line. Numbers may also be on one line.
 * @param {Place} place
 * @param {string[]} texts
 * @param {OnValues} onchange
 */
function lines({ label, hint, required, placeholder }, texts, onchange) {
  const numbers = placeholder.name === "N";
  const attributes = { "aria-label": label, required, spellcheck: "false" };
  const box = numbers
    ? h("input.ir-input", { ...attributes, placeholder: hint ?? "Such as 4 2 2" })
    : h("textarea.ir-input", { ...attributes, rows: 2, placeholder: hint ?? "One on each line" });
  box.value = texts.join(numbers ? " " : "\n");
  box.oninput = () => onchange(box.value.split(numbers ? /[\s,]+/ : "\n").filter(Boolean));
  return box;
}
