import { valuesOf, withOption } from "../dialogs/call.js";
import { expressionBox } from "../expression/editor.js";
import { h, redraw, select } from "../widgets/dom.js";

/** @import { Call } from "../types.js" */

/** @type {Record<string, { label: string, usual: string }>} The settings that are numbers. */
const SETTINGS = {
  ngram: { label: "Characters in a group", usual: "2" },
  radius: { label: "Greatest distance", usual: "1" },
  block: { label: "Characters in common", usual: "6" },
};

/**
 * The method of a %cluster, and the settings that it reads.
 * @param {Call} start
 * @param {Record<string, string[]>} methods each with its settings
 * @param {Parameters<typeof expressionBox>[0]} editing
 * @param {(call: Call) => void} onchange
 */
export function methodControls(start, methods, editing, onchange) {
  const first = valuesOf(start, "--method")[0] ?? Object.keys(methods)[0];
  const method = select(Object.keys(methods), first, { "aria-label": "Method" });
  const inputs = Object.entries(SETTINGS).map(([name, { label, usual }]) => {
    const value = valuesOf(start, `--${name}`)[0] ?? usual;
    const input = h("input.ir-input.ir-setting", {
      type: "number",
      min: 0,
      step: "any",
      required: true,
      value,
    });
    return { name, input, node: h("label.ir-check", {}, label, input) };
  });
  let code = start.expression ?? "";
  const editor = expressionBox(editing, "Expression", code, (typed) => (code = typed));
  const hint = h("span.ir-muted");
  const expression = h("div.ir-bar.ir-cluster-expression", {}, editor.node, hint);
  const settings = h("span.ir-bar.ir-toolbar");
  const reads = (/** @type {string} */ setting) => methods[method.value].includes(setting);

  const draw = () => {
    redraw(
      settings,
      inputs.filter(({ name }) => reads(name)).map(({ node }) => node),
    );
    expression.hidden = !reads("expression");
    hint.textContent = `${reads("radius") ? "How far is value1 from value2?" : "Make a key from value."} Then press Enter.`;
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const options = inputs
      .filter(({ name }) => reads(name))
      .map(({ name, input }) => [`--${name}`, input.value]);
    const call = { ...start, options, expression: reads("expression") ? code : null };
    onchange(withOption(call, "--method", [method.value]));
  };
  const form = h(
    "form",
    { onsubmit },
    h("div.ir-bar.ir-toolbar", {}, h("label.ir-check", {}, "Method", method), settings),
    expression,
  );
  inputs.forEach(({ input }) => (input.onchange = () => form.requestSubmit()));
  method.onchange = () => {
    draw();
    if (reads("expression") && !code) editor.view.focus();
    else form.requestSubmit();
  };
  draw();
  return form;
}
