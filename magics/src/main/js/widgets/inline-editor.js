import { button, h, redraw } from "./dom.js";
import { warning } from "./message.js";

/**
 * Edits a text in place. Enter runs the first action, and Escape cancels.
 * @param {HTMLElement} place
 * @param {{ label: string, text: string, extras?: HTMLElement[] }} about
 * @param {Record<string, (text: string) => Promise<unknown>>} actions by the labels of their buttons
 */
export function editInPlace(place, { label, text, extras = [] }, actions) {
  if (place.querySelector(".ir-inline")) return;
  const shown = [...place.childNodes];
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const input = h(
    "textarea.ir-input",
    { "aria-label": label, rows: Math.min(6, text.split("\n").length) },
    text,
  );
  const failure = h("div");
  const close = () => {
    place.replaceChildren(...shown);
    opener?.focus({ preventScroll: true });
  };
  const act = async (/** @type {string} */ name) => {
    // Close first, to move the focus to an element that survives the redraw.
    close();
    try {
      // A text area turns CR LF into LF, so restore the original line endings.
      await actions[name](
        text.includes("\r\n") ? input.value.replaceAll("\n", "\r\n") : input.value,
      );
    } catch (error) {
      redraw(failure, [warning(/** @type {Error} */ (error).message, "error")]);
      open();
    }
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target === input && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      act(Object.keys(actions)[0]);
    }
  };
  const buttons = Object.keys(actions).map((name, i) =>
    button(name, () => act(name), { class: i === 0 && "ir-primary" }),
  );
  const editor = h(
    "div.ir-inline",
    { onkeydown },
    input,
    h("div.ir-bar", {}, extras, buttons, button("Cancel", close)),
    failure,
  );
  const open = () => {
    place.replaceChildren(editor);
    input.select();
    input.focus();
    editor.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  open();
}
