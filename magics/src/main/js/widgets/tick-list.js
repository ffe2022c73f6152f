import { components } from "../lab.js";
import { button, h, iconButton, redraw } from "./dom.js";

/** A list longer than this gets a box to search it. */
const LONG = 12;

/**
 * Names to tick. The ticked ones come first, and can be put in order by dragging or with Alt and the
 * arrow keys.
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} onchange
 * @param {{ label: string, required?: boolean, ordered?: boolean, labels?: Record<string, string> }} about
 */
export function tickList(names, chosen, onchange, { label, required, ordered, labels = {} }) {
  const order = [...new Set(ordered ? [...chosen, ...names] : [...names, ...chosen])];
  const ticked = new Set(chosen);
  const rows = h("div.ir-ticks", { role: "group", "aria-label": label });
  const search = h("input.ir-input.ir-grow", {
    type: "search",
    placeholder: "Search",
    "aria-label": `Search ${label}`,
    hidden: order.length <= LONG,
    oninput: () => draw(),
  });
  const shown = () =>
    order.filter((name) => name.toLowerCase().includes(search.value.toLowerCase()));
  let current = order[0];
  let dragged = "";

  const changed = () => {
    draw();
    onchange(order.filter((name) => ticked.has(name)));
  };
  const tick = (/** @type {string[]} */ some, /** @type {boolean} */ on) => {
    some.forEach((name) => (on ? ticked.add(name) : ticked.delete(name)));
    changed();
  };
  const move = (/** @type {string} */ name, /** @type {string | undefined} */ target) => {
    if (target === undefined || !order.includes(name)) return;
    const index = order.indexOf(target);
    order.splice(index, 0, ...order.splice(order.indexOf(name), 1));
    changed();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event, /** @type {number} */ index) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.altKey && ordered) move(shown()[index], shown()[index + step]);
    else rows.querySelectorAll("input")[index + step]?.focus();
  };
  /** @type {(name: string, index: number, all: string[]) => HTMLElement} */
  const row = (name, index, all) => {
    const box = h("input", {
      type: "checkbox",
      checked: ticked.has(name),
      "data-key": name,
      tabindex: name === current ? 0 : -1,
      onchange: () => tick([(current = name)], !ticked.has(name)),
      onkeydown: (event) => onkeydown(event, index),
    });
    if (required && index === 0 && ticked.size === 0) box.setCustomValidity("Tick at least one.");
    /** @type {(shape: typeof components.moveUpIcon, words: string, step: number) => HTMLElement} */
    const mover = (shape, words, step) =>
      iconButton(shape, `Move ${name} ${words}`, () => move(name, all[index + step]), {
        tabindex: -1,
      });
    return h(
      "div.ir-bar",
      {
        draggable: ordered && "true",
        ondragstart: () => (dragged = name),
        ondragover: (event) => event.preventDefault(),
        ondrop: () => move(dragged, name),
      },
      h("label.ir-check.ir-grow", {}, box, Object.hasOwn(labels, name) ? labels[name] : name),
      ordered && [
        mover(components.moveUpIcon, "up", -1),
        mover(components.moveDownIcon, "down", 1),
      ],
    );
  };
  const draw = () => {
    const visible = shown();
    if (!visible.includes(current)) current = visible[0];
    redraw(rows, visible.map(row));
  };
  draw();
  const link = (/** @type {string} */ text, /** @type {boolean} */ on) =>
    button(text, () => tick(shown(), on), { class: "ir-link" });
  const bar = h("div.ir-bar", {}, search, link("All", true), link("None", false));
  return h("div.ir-tick-list", {}, order.length > 3 && bar, rows);
}
