import { components } from "../lab.js";
import { h, iconButton } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal dialog in JupyterLab's style. Unlike Lab's own, it can stay open to explain a failure.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, content) {
  const close = iconButton(components.closeIcon, "Close (Escape)", () => dialog.close(), {
    tabindex: -1,
  });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.ir-dialog.irefine-live.jp-ThemedContainer",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // JupyterLab's shortcuts would act on the notebook behind the dialog.
      onkeydown: (event) => event.stopPropagation(),
    },
    h("header", {}, h("h2", {}, title), close),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button for the foot of a dialog.
 * @param {string} label
 * @param {"accept" | "reject" | "warn"} kind
 * @param {() => unknown} [onclick] without it, the button submits its form
 */
export function dialogButton(label, kind, onclick) {
  const type = onclick ? "button" : "submit";
  return h(`button.jp-mod-styled.jp-mod-${kind}`, { type, onclick }, label);
}

/**
 * Text from the kernel's help, whose backquotes mark code.
 * @param {string} help
 */
export function helpText(help) {
  const parts = (help.charAt(0).toUpperCase() + help.slice(1)).split("`");
  return parts.map((part, i) => (i % 2 ? h("code", {}, part) : part));
}
