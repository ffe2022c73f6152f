import { grel } from "../grel.js";
import { CodeEditor, Decoration, EditorView, Prec, StateEffect, StateField } from "../lab.js";
import { h } from "../widgets/dom.js";
import { Completion } from "./completion.js";

/** @type {import("@jupyterlab/codeeditor").IEditorServices} */
let editors;

/** @param {typeof editors} services */
export function useEditors(services) {
  editors = services;
}

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setFault = StateEffect.define();

/** The underlining of a fault, which lasts until the text is edited. */
const fault = StateField.define({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) =>
    effects.find((effect) => effect.is(setFault))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * An editor of GREL for a dialog, with completion. Enter submits the dialog's form, and Shift+Enter
 * starts a line.
 * @param {Pick<import("../dialogs/form.js").Editing, "look" | "on">} editing
 * @param {string} label
 * @param {string} code
 * @param {(code: string) => void} onchange
 */
export function expressionBox(editing, label, code, onchange) {
  const model = new CodeEditor.Model();
  model.sharedModel.setSource(code);
  const host = h("div.ir-editor");
  const editor = editors.factoryService.newInlineEditor({
    host,
    model,
    config: { lineWrap: true, lineNumbers: false, autoClosingBrackets: true },
    // Set the language directly. Loading it by MIME type is asynchronous, and would reset the
    // cursor.
    extensions: [
      Prec.high(grel.support),
      fault,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onchange(update.state.doc.toString());
        if (update.docChanged || update.selectionSet) completion.follow(update);
      }),
    ],
  });
  const view = /** @type {import("@jupyterlab/codemirror").CodeMirrorEditor} */ (editor).editor;
  const completion = new Completion(view, editing);
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  host.addEventListener("keydown", (event) => completion.takeKey(event) || takeKey(event, host), {
    capture: true,
  });
  editing.on("close", () => {
    completion.close();
    editor.dispose();
  });
  return { node: h("div.ir-grow", {}, host, completion.node), view, completion };
}

/**
 * Underlines the place that an error message points to, if it points to one.
 * @param {import("@codemirror/view").EditorView} view
 * @param {string} message
 */
export function markFault(view, message) {
  const code = view.state.doc.toString();
  const from = faultOffset(code, message);
  const length = code.slice(from).match(/^([\p{L}\p{N}_]+|\S)/u)?.[0].length ?? 0;
  // A fault at the very end has no character of its own, so the last one is marked.
  const range = length > 0 ? [from, from + length] : [from - 1, from];
  const marks =
    range[0] >= 0 ? Decoration.mark({ class: "ir-fault" }).range(range[0], range[1]) : [];
  view.dispatch({ effects: setFault.of(Decoration.set(marks)) });
}

/**
 * Where a message's line and column are, or the name that it quotes. Negative if it has neither.
 * @param {string} code
 * @param {string} message
 */
function faultOffset(code, message) {
  const [, line, column] = message.match(/ at line (\d+), column (\d+)\./)?.map(Number) ?? [];
  if (!line) {
    const name = message
      .match(/no column "(.+?)"|: (\S+) is no variable/)
      ?.slice(1)
      .find(Boolean);
    return name ? code.lastIndexOf(name) : -Infinity;
  }
  // The kernel counts from the start of the code itself.
  const start = code.match(/^\s*(grel:)?/)?.[0].length ?? 0;
  const above = code
    .slice(start)
    .split("\n")
    .slice(0, line - 1);
  return Math.min(
    code.length,
    above.reduce((sum, text) => sum + text.length + 1, start + column - 1),
  );
}

/**
 * Keeps Tab and Escape for the dialog, and submits on Enter.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} host
 */
function takeKey(event, host) {
  const submits = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (["Tab", "Escape", "Enter"].includes(event.key)) event.stopPropagation();
  if (submits) {
    event.preventDefault();
    host.closest("form")?.requestSubmit();
  }
}
