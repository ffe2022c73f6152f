import { button, h, keyed, redraw } from "./dom.js";
import { warning } from "./message.js";

const WINDOW_MARGIN_PIXELS = 8;

/**
 * Edits a text in a box that floats over an element, so that redrawing the element loses nothing.
 * Enter runs the first action, and Escape cancels. So does a click elsewhere, if nothing was typed.
 * @param {HTMLElement} anchor
 * @param {{ label: string, text: string, extras?: HTMLElement[] }} about
 * @param {Record<string, (text: string) => Promise<unknown>>} actions by the labels of their buttons
 */
export function openEditor(anchor, { label, text, extras = [] }, actions) {
  const host = anchor.closest(".ir-view") ?? document.body;
  const { left, top } = anchor.getBoundingClientRect();
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const rows = Math.min(8, text.split("\n").length + Math.floor(text.length / 45));
  const input = h("textarea.ir-input", { "aria-label": label, rows }, text);
  const failure = h("div");
  const untouched = input.value;

  const close = () => {
    editor.remove();
    const returnTo = opener.isConnected ? opener : keyed(host, opener.dataset.key ?? "");
    returnTo?.focus({ preventScroll: true });
  };
  const act = async (/** @type {string} */ name) => {
    close();
    // A text area turns every line ending into LF, so restore the original ones.
    const typed = text.includes("\r\n") ? input.value.replaceAll("\n", "\r\n") : input.value;
    await actions[name](input.value === untouched ? text : typed).catch((error) => {
      redraw(failure, [warning(error.message, "error")]);
      open();
    });
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target === input && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      act(Object.keys(actions)[0]);
    }
  };
  const onfocusout = (/** @type {FocusEvent} */ { relatedTarget }) => {
    const hasLeft = relatedTarget instanceof Node && !editor.contains(relatedTarget);
    if (hasLeft && input.value === untouched) editor.remove();
  };
  const buttons = Object.keys(actions).map((name, i) =>
    button(name, () => act(name), { class: i === 0 && "ir-primary" }),
  );
  const editor = h(
    "div.ir-inline",
    { popover: "manual", role: "group", "aria-label": "Editor", onkeydown, onfocusout },
    h("div.ir-muted", {}, label),
    input,
    h("div.ir-bar", {}, extras, buttons, button("Cancel", close)),
    failure,
  );
  const open = () => {
    host.append(editor);
    editor.showPopover();
    /** @type {(start: number, size: number, room: number) => string} */
    const within = (start, size, room) =>
      `${Math.max(0, Math.min(start, room - size - WINDOW_MARGIN_PIXELS))}px`;
    editor.style.left = within(left - input.offsetLeft, editor.offsetWidth, window.innerWidth);
    editor.style.top = within(top - input.offsetTop, editor.offsetHeight, window.innerHeight);
    input.select();
    input.focus();
  };
  open();
}
