import { grelEntry } from "../names.js";
import { h, redraw } from "../widgets/dom.js";
import { remember } from "../widgets/remembered.js";
import { expressionBox, markFault } from "./editor.js";
import { reference } from "./reference.js";

/**
 * The expression of a magic: the editor, its error, the help on the function at the cursor, and
 * lists to pick from.
 * @param {{ label: string }} field
 * @param {import("../dialogs/form.js").Editing} editing
 */
export function expressionField({ label }, editing) {
  const { node, view, completion } = expressionBox(
    editing,
    label,
    editing.call.expression ?? "",
    (code) => editing.change({ ...editing.call, expression: code.trim() ? code : null }),
  );
  node.classList.add("ir-main-editor");
  const problem = h("div.ir-problem", { role: "status" });
  const help = h("div.ir-function-help");
  completion.onHelp = (name) => redraw(help, helpOn(name));
  editing.on("preview", () => {
    const [cause] = editing.problem.replace(/^Cannot read the expression: /, "").split("\n");
    problem.textContent =
      cause.charAt(0).toUpperCase() + cause.slice(1).replace(/ %(help|show)\b.*/, "");
    markFault(view, editing.problem);
  });
  editing.on("apply", () => {
    const code = editing.written.expression?.trim();
    if (code) remember("expressions", code);
  });
  const lists = reference(view, editing, completion.onHelp);
  return h("div.ir-expression", {}, h("div.ir-label", {}, label), node, problem, help, lists);
}

/** @param {string} name */
function helpOn(name) {
  const entry = grelEntry(name);
  if (!entry) return [];
  return [
    h("div", {}, h("code.ir-headline", {}, entry.signature), " ", entry.help),
    h("code.ir-muted", {}, `${entry.example} → ${entry.result}`),
  ];
}
