import { grel } from "../grel.js";
import { CodeEditor, EditorView, Prec } from "../lab.js";
import { Grid } from "../table/grid.js";
import { openForm } from "./dialog.js";
import { h } from "./dom.js";

/** @import { Field, Values } from "./dialog.js" */
/** @import { View } from "../workbench/view.js" */

const START = "value";
const PAUSE_MILLISECONDS = 120;

/** @type {import("@jupyterlab/codeeditor").IEditorServices} */
let editors;

/** @param {typeof editors} services */
export function useEditors(services) {
  editors = services;
}

/**
 * A dialog for an expression, which tries it on the first matching rows as the user types.
 * @param {View} view
 * @param {{ title: string, column: string, fields?: Field[] }} about
 * @param {(expression: string, values: Values) => Promise<unknown>} submit
 */
export async function openExpression(view, { title, column, fields = [] }, submit) {
  const model = new CodeEditor.Model();
  const source = () => model.sharedModel.getSource();
  model.sharedModel.setSource(START);
  const host = h("div.ir-editor");
  const problem = h("div.ir-problem", { "aria-live": "polite" });
  const grid = new Grid("Preview");
  const dialog = await openForm(title, fields, (values) => submit(source(), values), [
    host,
    grid.node,
    problem,
  ]);
  dialog.classList.add("ir-wide");

  const editor = editors.factoryService.newInlineEditor({
    host,
    model,
    config: { lineWrap: true, lineNumbers: false },
    // Set the language directly. Loading it by MIME type is asynchronous, and would reset the
    // cursor.
    extensions: [
      Prec.high(grel.support),
      EditorView.contentAttributes.of({ "aria-label": "Expression" }),
    ],
  });

  host.addEventListener("keydown", (event) => takeKey(event, dialog), { capture: true });
  editor.setCursorPosition({ line: 0, column: START.length });
  if (!fields.some((field) => !field.choices)) editor.focus();

  // The last preview that worked stays, dimmed, while the expression is half written.
  const preview = async () => {
    const expression = source();
    const result = await view
      .look({ at: "magic", magic: "preview", operands: [column], expression })
      .catch((error) => error);
    if (expression === source()) {
      const failed = result instanceof Error;
      grid.node.classList.toggle("ir-faded", failed);
      problem.textContent = failed ? result.message.split("\n")[0] : result.warnings.join(" ");
      if (!failed) grid.show(result);
    }
  };
  let timer = 0;
  model.sharedModel.changed.connect(() => {
    clearTimeout(timer);
    timer = window.setTimeout(preview, PAUSE_MILLISECONDS);
  });
  dialog.addEventListener("close", () => {
    clearTimeout(timer);
    editor.dispose();
  });
  await preview();
}

/**
 * Keeps Tab and Escape for the dialog, and submits on Enter. Shift+Enter starts a line.
 * @param {KeyboardEvent} event
 * @param {HTMLDialogElement} dialog
 */
function takeKey(event, dialog) {
  const submits = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (submits || ["Tab", "Escape", "Enter"].includes(event.key)) event.stopPropagation();
  if (submits) {
    event.preventDefault();
    dialog.querySelector("form")?.requestSubmit();
  }
}
