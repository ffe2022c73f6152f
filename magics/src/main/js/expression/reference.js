import { learnNames, names } from "../names.js";
import { containing } from "../widgets/combobox.js";
import { button, h, redraw } from "../widgets/dom.js";
import { OptionList } from "../widgets/option-list.js";
import { recall } from "../widgets/remembered.js";
import { insert, insertCall } from "./completion.js";

/** @import { EditorView } from "@codemirror/view" */
/** @typedef {{ label: string, tag?: string, detail?: string, name?: string, use(): void }} Entry */

/**
 * Lists of functions, columns and past expressions. Choosing an entry writes it into the editor.
 * @param {EditorView} view
 * @param {import("../dialogs/form.js").Editing} editing
 * @param {(name: string) => void} onHelp
 */
export function reference(view, editing, onHelp) {
  /** @type {Record<string, () => Entry[]>} */
  const lists = {
    Functions: () =>
      names.grel.map((entry) => ({
        label: entry.signature,
        detail: entry.help,
        name: entry.name,
        use: () => useName(view, entry),
      })),
    Columns: () =>
      editing.columns.map((column) => ({
        label: column,
        use: () => atCursor(view, cellOf(column)),
      })),
    "Past expressions": () =>
      [
        ...new Set([...(editing.signature.table?.expressions ?? []), ...recall("expressions", [])]),
      ].map((code) => ({ label: code, use: () => insert(view, code, 0, view.state.doc.length) })),
  };
  let shown = "Functions";
  const tabs = h("span.ir-segments");
  const search = h("input.ir-input.ir-grow", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the list",
  });
  const list = new OptionList(
    search,
    "Functions, columns or past expressions",
    (/** @type {Entry} */ entry) => entry.use(),
  );
  list.onActive = ({ name }) => name && onHelp(name);
  const draw = (title = shown) => {
    shown = title;
    redraw(
      tabs,
      Object.keys(lists).map((one) =>
        button(one, () => draw(one), { "aria-pressed": one === shown }),
      ),
    );
    list.show(containing(lists[shown](), search.value), search.value ? 0 : -1);
    list.node.scrollTop = 0;
  };
  search.oninput = () => draw();
  // Enter in this box must not apply the dialog.
  search.onkeydown = (event) => list.takeKey(event) || event.key !== "Enter";
  draw();
  if (names.grel.length === 0) learnNames(editing).then(() => draw());
  return h("div.ir-reference", {}, h("div.ir-bar", {}, tabs, search), list.node);
}

/**
 * A function that is chosen right after a value is called on that value.
 * @param {EditorView} view
 * @param {import("../names.js").GrelEntry} entry
 */
function useName(view, { name, group, signature }) {
  if (!signature.includes("(")) return atCursor(view, name);
  const before = view.state.sliceDoc(0, view.state.selection.main.from);
  if (group !== "Controls" && /[\p{L}\p{N}_)\]"']$/u.test(before)) atCursor(view, ".");
  const { from, to } = view.state.selection.main;
  insertCall(view, name, from, to);
}

/**
 * @param {EditorView} view
 * @param {string} text
 */
function atCursor(view, text) {
  const { from, to } = view.state.selection.main;
  insert(view, text, from, to);
}

/** @param {string} column */
function cellOf(column) {
  const isName = /^[\p{L}_][\p{L}\p{Nd}_]*$/u.test(column);
  return isName ? `cells.${column}.value` : `cells[${JSON.stringify(column)}].value`;
}
