import { button, h, redraw, select } from "./dom.js";
import { warning } from "./message.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | boolean} [value]
 * @property {string[]} [choices]
 * @property {boolean} [optional]
 */
/** @typedef {Record<string, string>} Values An unticked box has none. */

/**
 * A modal dialog in JupyterLab's style. Unlike Lab's own, it can stay open to explain a failure.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.ir-dialog.irefine-live.jp-ThemedContainer",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {Field[]} fields
 * @param {(values: Values) => Promise<unknown>} submit
 * @param {import("./dom.js").Child[]} [below] more content, under the fields
 */
export async function openForm(title, fields, submit, below = []) {
  const failure = h("div");
  const apply = h("button.jp-mod-styled.jp-mod-accept", { type: "submit" }, "Apply");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    apply.disabled = true;
    try {
      await submit(/** @type {Values} */ (Object.fromEntries(new FormData(form))));
      dialog.close();
    } catch (error) {
      redraw(failure, [warning(/** @type {Error} */ (error).message, "error")]);
      apply.disabled = false;
    }
  };
  const cancel = button("Cancel", () => dialog.close());
  cancel.className = "jp-mod-styled jp-mod-reject";
  const form = h(
    "form",
    { onsubmit, oninput: () => failure.replaceChildren() },
    fields.map(field),
    below,
    failure,
    h("div.ir-actions", {}, cancel, apply),
  );
  const dialog = openDialog(title, [form]);
  form.querySelector("input")?.select();
  return dialog;
}

/** @param {Field} field */
function field({ name, label, value = "", choices, optional }) {
  if (typeof value === "boolean") {
    return h("label.ir-check", {}, h("input", { type: "checkbox", name, checked: value }), label);
  }
  const input = choices
    ? select(choices, value, { name })
    : h("input.ir-input", { name, value, required: !optional, autocomplete: "off" });
  return h("label.ir-field", {}, h("span", {}, label), input);
}
