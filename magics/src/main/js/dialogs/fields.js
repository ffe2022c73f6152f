// Draws the fields of a form, each bound to its part of the call.
import { expressionField } from "../expression/field.js";
import { components } from "../lab.js";
import { helpText } from "../widgets/dialog.js";
import { button, checkbox, h, iconButton } from "../widgets/dom.js";
import { occurrences, replacing, withOption, withoutEmptyEnd } from "./call.js";
import { control, placeholders } from "./controls.js";

/** @import { Cell } from "../types.js" */
/** @import { Placeholder } from "./controls.js" */
/** @import { Editing, Field, OnValues } from "./form.js" */
/** @typedef {Field & { label: string }} Labelled */

/**
 * @param {Field} given
 * @param {Editing} editing
 */
export function fieldRow(given, editing) {
  const option = editing.signature.options.find(({ name }) => name === given.option);
  const field = { ...given, label: given.label ?? "" };
  const values = placeholders(option?.values ?? "");
  const isTick = option && values.every(({ optional }) => optional);
  const content = () => {
    if (field.control) return field.control(editing);
    if (field.expression) return body(field, editing);
    if (!option) return operandControl(field, editing);
    if (isTick) return tick(field, option.name, values, editing);
    return optionControl(field, option, values, editing);
  };
  const row = h(
    "fieldset.ir-field",
    { title: field.help ? undefined : option?.help.replaceAll("`", "") },
    !isTick && !field.expression && field.label && h("span.ir-label", {}, field.label),
    h(
      "div.ir-control",
      { class: isTick && "ir-indented" },
      content(),
      field.help && h("div.ir-help", {}, helpText(field.help)),
    ),
  );
  // A disabled fieldset is left out of the form's validation.
  const showOrHide = () => (row.hidden = row.disabled = !editing.shows(field));
  editing.on("change", showOrHide);
  editing.on("preview", showOrHide);
  showOrHide();
  return row;
}

/**
 * Rows that the user can add and remove, each with a value.
 * @template T
 * @param {T[]} values
 * @param {{ add: string, blank: T, draw: (value: T, onchange: (value: T) => void) => HTMLElement }} rows
 * @param {(values: T[]) => void} onchange
 */
export function repeated(values, { add, blank, draw }, onchange) {
  /** @type {Map<HTMLElement, T>} */
  const rows = new Map();
  const changed = () => onchange([...rows.values()]);
  const append = (/** @type {T} */ value) => {
    const row = h("div.ir-bar.ir-repeated");
    const remove = () => {
      rows.delete(row);
      row.remove();
      more.focus();
      changed();
    };
    const set = (/** @type {T} */ next) => rows.has(row) && rows.set(row, next) && changed();
    row.append(draw(value, set), iconButton(components.closeIcon, "Remove this line", remove));
    rows.set(row, value);
    more.before(row);
    return row;
  };
  /** @type {HTMLElement} */
  const more = button(add, () => firstControl(append(blank))?.focus(), { class: "ir-link" });
  const node = h("div", {}, more);
  values.forEach(append);
  return node;
}

/**
 * @param {Element} parent
 * @returns {HTMLElement | null}
 */
export function firstControl(parent) {
  return parent.querySelector(":is(input, select, textarea):enabled, summary");
}

/**
 * @param {Labelled} field
 * @param {Editing} editing
 */
function operandControl(field, editing) {
  const index = field.operand ?? 0;
  const placeholder = placeholders(editing.signature.operands)[index];
  const count = placeholder.many ? Infinity : 1;
  const onchange = (/** @type {Cell[]} */ values) => {
    const operands = [...(editing.call.operands ?? [])];
    while (operands.length < index) operands.push("");
    operands.splice(index, count, ...(values.length > 0 ? values : [""]));
    editing.change({ ...editing.call, operands: withoutEmptyEnd(operands) });
  };
  const required = field.required ?? (placeholder.optional ? undefined : true);
  const values = (editing.call.operands ?? []).slice(index, index + count);
  return control({ ...field, placeholder, required }, values, onchange, editing);
}

/**
 * An option that needs no value. If it may have one, a box for that appears once it is ticked.
 * @param {Labelled} field
 * @param {string} option
 * @param {Placeholder[]} optional
 * @param {Editing} editing
 */
function tick(field, option, optional, editing) {
  const [given] = occurrences(editing.call, option);
  let values = given ?? [];
  const set = (/** @type {boolean} */ on) => {
    if (box) box.hidden = !on;
    editing.change(withOption(editing.call, option, on ? values : null));
  };
  const onvalues = (/** @type {Cell[]} */ next) => (values = next) && set(true);
  const hasBox = optional.length > 0 && (values.length > 0 || field.parts || field.help);
  const box = hasBox ? parts(field, optional, values, onvalues, editing) : undefined;
  if (box) box.hidden = !given;
  return h("div", {}, checkbox(field.label, Boolean(given), set), box);
}

/**
 * @param {Labelled} field
 * @param {{ name: string, repeatable: boolean }} option
 * @param {Placeholder[]} places
 * @param {Editing} editing
 */
function optionControl(field, { name, repeatable }, places, editing) {
  const given = occurrences(editing.call, name);
  const set = (/** @type {Cell[][]} */ lists) => {
    const options = lists.filter((values) => values.length > 0).map((values) => [name, ...values]);
    editing.change(replacing(editing.call, [name], options));
  };
  if (!repeatable || (places.length === 1 && places[0].many)) {
    return parts(field, places, given.flat(), (values) => set([values]), editing);
  }
  /** @type {(values: Cell[], onchange: OnValues) => HTMLElement} */
  const draw = (values, onchange) => parts(field, places, values, onchange, editing);
  const first = given.length === 0 && field.required ? [[]] : given;
  return repeated(first, { add: "Add a line", blank: [], draw }, set);
}

/**
 * The controls for the values of one occurrence of an option. One of them may take a list.
 * @param {Labelled} field
 * @param {Placeholder[]} places
 * @param {Cell[]} given
 * @param {OnValues} onchange
 * @param {Editing} editing
 */
function parts(field, places, given, onchange, editing) {
  if (places.length === 1)
    return control({ ...field, placeholder: places[0] }, given, onchange, editing);
  const list = places.findIndex(({ many }) => many);
  const extra = list < 0 ? 0 : Math.max(0, given.length - places.length);
  const values = places.map((_, i) =>
    given.slice(i > list ? i + extra : i, i >= list ? i + extra + 1 : i + 1),
  );
  const controls = places.map((placeholder, i) => {
    const label = field.parts?.[i] ?? readable(placeholder.name);
    const required = placeholder.optional ? undefined : field.required;
    const set = (/** @type {Cell[]} */ next) => {
      values[i] = next;
      onchange(withoutEmptyEnd(values.flatMap((part) => (part.length > 0 ? part : [""]))));
    };
    return control({ label, hint: label, placeholder, required }, values[i], set, editing);
  });
  return h("div.ir-parts", { role: "group", "aria-label": field.label }, controls);
}

/**
 * @param {Labelled} field
 * @param {Editing} editing
 */
function body(field, editing) {
  if (editing.signature.body.endsWith("expression")) return expressionField(field, editing);
  const box = h("textarea.ir-input.ir-code", {
    "aria-label": field.label,
    placeholder: field.hint,
    required: field.required ?? editing.signature.body === "text",
    rows: 10,
    wrap: "off",
    spellcheck: "false",
    oninput: () => editing.change({ ...editing.call, expression: box.value || null }),
  });
  box.value = editing.call.expression ?? "";
  return h("div", {}, h("div.ir-label", {}, field.label), box);
}

/**
 * A label made from a name such as `--keep-blanks` or `THEIR_COLUMN`.
 * @param {string} name
 */
export function readable(name) {
  const words = name.replace(/[-_]+/g, " ").trim().toLowerCase();
  return name.includes("|") ? "Choice" : words.charAt(0).toUpperCase() + words.slice(1);
}
