import { h, redraw, select } from "../widgets/dom.js";

/** @import { Call } from "../types.js" */

const NEIGHBOURS = { "--radius": "1", "--block": "6" };

/** @type {Record<string, Record<string, string>>} Each method, with the defaults of the options that it reads. */
const METHODS = {
  fingerprint: {},
  "ngram-fingerprint": { "--ngram": "2" },
  metaphone3: {},
  "cologne-phonetic": {},
  "daitch-mokotoff": {},
  "beider-morse": {},
  levenshtein: NEIGHBOURS,
  ppm: NEIGHBOURS,
};

/**
 * The method of a %cluster and its settings.
 * @param {Call} call
 * @param {(call: Call) => void} onchange
 */
export function methodControls(call, onchange) {
  const given = Object.fromEntries(
    (call.options ?? []).map(([name, value]) => [name, String(value)]),
  );
  const first = given["--method"] ?? "fingerprint";
  const settings = h("span.ir-bar");
  const drawSettings = () =>
    redraw(
      settings,
      Object.entries(METHODS[method.value] ?? {}).map(([name, usual]) =>
        h(
          "label.ir-check",
          {},
          name.slice(2),
          h("input.ir-input.ir-setting", {
            name,
            type: "number",
            min: 0,
            step: "any",
            value: given[name] ?? usual,
            onchange: changed,
          }),
        ),
      ),
    );
  const changed = () => {
    const options = [...settings.querySelectorAll("input")].map(({ name, value }) => [name, value]);
    // A method that is not in METHODS came from the cell, so reuse the cell's call.
    onchange(
      method.value in METHODS
        ? { ...call, options: [["--method", method.value], ...options], expression: null }
        : call,
    );
  };
  const method = select([...new Set([...Object.keys(METHODS), first])], first, {
    onchange() {
      drawSettings();
      changed();
    },
  });
  drawSettings();
  return h("div.ir-bar.ir-toolbar", {}, h("label.ir-check", {}, "Method", method), settings);
}
