import { h, redraw } from "../widgets/dom.js";
import { count } from "../widgets/words.js";
import { has, valuesOf, withOption } from "./call.js";

/**
 * Says which rows a call will touch. While the facets select some, the user chooses between those
 * and all.
 * @param {import("./form.js").Editing} editing
 */
export function rowChoice(editing) {
  const node = h("div.ir-row-choice", { role: "group", "aria-label": "Rows to use" });
  /** @type {(selected: boolean, words: string, title?: string) => HTMLElement} */
  const radio = (selected, words, title) =>
    h(
      "label.ir-check",
      { title },
      h("input", {
        type: "radio",
        name: "rows",
        "data-key": String(selected),
        checked: editing.isSelected === selected,
        onchange: () =>
          editing.change(withOption(editing.call, "--selected", selected ? [] : null)),
      }),
      h("span", {}, words),
    );
  const choices = () => {
    const { call, signature } = editing;
    if (!signature.table) return [];
    const { total, matching, selects, clause } = signature.table;
    const all = total === 1 ? "The only row" : `All ${count(total, "row")}`;
    const only = has(call, "--where") ? `, but only where ${valuesOf(call, "--where")[0]}` : "";
    if (has(call, "--row")) return ["One row"];
    if (!selects) return [all + only];
    if (!editing.takes("--selected")) return [`${all}. The facets do not limit this.`];
    const selected = `The ${count(matching, "selected row")}, ${clause}`;
    return [radio(false, all + only), radio(true, selected + only, selected)];
  };
  const draw = () => redraw(node, choices());
  editing.on("change", draw);
  draw();
  return node;
}
