import { h } from "./dom.js";
import { LatestAnswer } from "./latest.js";
import { PopupList } from "./option-list.js";

const PAUSE_MILLISECONDS = 200;

/**
 * A text box that suggests entries as the user types, and when it is clicked.
 * @template {import("./option-list.js").Entry} T
 * @param {HTMLInputElement} input
 * @param {(typed: string) => T[] | Promise<T[]>} suggest gets "" until the user has typed
 * @param {(entry: T) => void} choose
 */
export function combobox(input, suggest, choose) {
  let typed = "";
  const problem = h("div.ir-problem", { role: "status" });
  const close = () => {
    suggestions.cancel();
    list.close();
    input.ariaExpanded = "false";
    typed = "";
  };
  const list = new PopupList(input, "Suggestions", (/** @type {T} */ entry) => {
    close();
    choose(entry);
  });
  const suggestions = new LatestAnswer(
    async () => suggest(typed),
    (found) => {
      const entries = found instanceof Error ? [] : found;
      problem.textContent = found instanceof Error ? found.message : "";
      // No entry is active at first, so that Enter keeps the text as it was typed.
      list.open(entries, input.getBoundingClientRect(), -1);
      input.ariaExpanded = String(entries.length > 0);
    },
    PAUSE_MILLISECONDS,
  );
  Object.assign(input, { role: "combobox", ariaExpanded: "false", autocomplete: "off" });
  input.addEventListener("input", () => {
    typed = input.value;
    list.activate(-1);
    suggestions.renew();
  });
  input.addEventListener("click", () => suggestions.renew(0));
  input.addEventListener("keydown", (event) => {
    if (list.takeKey(event)) return;
    if (event.key === "ArrowDown") suggestions.renew(0);
    if (event.key === "Enter") close();
  });
  input.addEventListener("blur", close);
  return h("div.ir-combobox", {}, input, list.node, problem);
}

/**
 * The entries whose label or detail contains a text.
 * @template {import("./option-list.js").Entry} T
 * @param {T[]} entries
 * @param {string} typed
 */
export function containing(entries, typed) {
  const has = (text = "") => text.toLowerCase().includes(typed.trim().toLowerCase());
  const named = entries.filter(({ label }) => has(label));
  return [...named, ...entries.filter(({ label, detail }) => !has(label) && has(detail))];
}
