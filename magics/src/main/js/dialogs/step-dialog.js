// The dialog of any magic: its fields beside a preview, the rows that it touches, and its button.
import { openDialog } from "../widgets/dialog.js";
import { h } from "../widgets/dom.js";
import { has, withOption } from "./call.js";
import { Editing } from "./editing.js";
import { fieldRow } from "./fields.js";
import { Footer } from "./footer.js";
import { layout } from "./layout.js";
import { Preview } from "./preview.js";

/** @import { Call } from "../types.js" */
/** @import { Form, Signature, Table } from "./form.js" */

/**
 * Opens the dialog of a magic, filled in with a call.
 * @param {Table} view
 * @param {Call} call
 * @param {{ form?: Form, step?: number, revision?: number }} [how] another form, or a step to rewrite
 */
export async function openStep(view, call, { form: chosen, step, revision } = {}) {
  /** @type {Signature} */
  const signature = await view.look({ at: "form", magic: call.magic, before: step, revision });
  // The step's number belongs to the history that was clicked, which may have changed since.
  if (step && revision) signature.revision = revision;
  const { form, fields, further } = layout(call, signature, chosen);
  const editing = new Editing(view, call, signature, [...fields, ...further], step);
  // As in OpenRefine, a new step starts with the selected rows. An export starts with them all.
  if (!step && !form.writesFile && signature.table?.selects && editing.takes("--selected")) {
    editing.call = withOption(call, "--selected", []);
  }

  const inputs = h(
    "div.ir-fields",
    {},
    fields.map((field) => fieldRow(field, editing)),
    further.length > 0 &&
      h(
        "details.ir-more",
        { open: further.some(({ option = "" }) => has(call, option)) },
        h("summary", {}, "More options"),
        further.map((field) => fieldRow(field, editing)),
      ),
  );
  const isComplete = () =>
    !inputs.querySelector(":invalid") && (form.isReady?.(editing.call) ?? true);
  const preview = new Preview(editing, form, isComplete);
  const footer = new Footer(editing, form, () => dialog.close());
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    footer.submit();
  };
  const node = h("form", { onsubmit }, h("div.ir-panes", {}, inputs, preview.node), footer.node);
  // A browser cannot point at an empty field that is folded away.
  node.addEventListener("invalid", unfold, { capture: true });
  const title = typeof form.title === "string" ? form.title : form.title(call);
  const dialog = openDialog(step ? `Step ${step}: ${title}` : title, [node]);
  dialog.classList.add("ir-wide");
  dialog.addEventListener("close", () => editing.emit("close"));
  focusFirst(inputs);
  preview.renew(false);
  return dialog;
}

/**
 * Opens the dialog of a past step. Applying it rewrites the step's statement in the notebook.
 * @param {Table} view
 * @param {number} step
 * @param {number} [revision] in which the step had that number
 */
export async function editStep(view, step, revision) {
  const { magic, operands, options, expression } = await view.look({ at: "call", step, revision });
  return openStep(view, { magic, operands, options, expression }, { step, revision });
}

/** @param {Event} event */
function unfold({ target }) {
  let details = target instanceof Element ? target.closest("details") : null;
  for (; details; details = details.parentElement?.closest("details") ?? null) details.open = true;
}

/**
 * Focuses the first field that needs a value, or else the first that is typed into.
 * @param {HTMLElement} inputs
 */
function focusFirst(inputs) {
  const typed = ":is([type=text], [type=number], textarea):enabled";
  /** @type {HTMLElement[]} */
  const candidates = [
    ":is(input, select, textarea):invalid",
    ".ir-main-editor .cm-content",
    typed,
    ".cm-content",
    "select, summary",
  ].flatMap((selector) => [
    .../** @type {NodeListOf<HTMLElement>} */ (inputs.querySelectorAll(selector)),
  ]);
  const first = candidates.find((candidate) => candidate.checkVisibility());
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}
