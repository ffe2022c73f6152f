import { checkbox, h, redraw } from "../widgets/dom.js";

const PAUSE_MILLISECONDS = 250;

/**
 * A text filter, which selects as the user types.
 * @param {import("./card.js").Card} card
 * @returns {import("./card.js").Body}
 */
export function search(card) {
  let timer = 0;
  const oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => card.set({ query: query.value }), PAUSE_MILLISECONDS);
  };
  const query = h("input.ir-input.ir-grow", {
    type: "search",
    placeholder: "Contains",
    "aria-label": "Text to find",
    oninput,
  });
  const options = h("div.ir-bar.ir-kinds");
  return {
    node: h("div", {}, h("div.ir-bar", {}, query), options),
    show({ config }) {
      // Leave the box alone while it has the focus: the answer may be for an earlier keystroke.
      if (document.activeElement !== query) query.value = config.query;
      redraw(options, [
        checkbox("match case", config.caseSensitive, (caseSensitive) =>
          card.set({ caseSensitive }),
        ),
        checkbox("regular expression", config.mode === "regex", (regex) =>
          card.set({ mode: regex ? "regex" : "text" }),
        ),
      ]);
    },
  };
}
