import { button, h } from "../widgets/dom.js";

/**
 * Two rows that may be duplicates, as `%show-duplicates` describes them.
 * @typedef {object} Pair
 * @property {number[]} rows their numbers
 * @property {string[]} names how a verdict names them
 * @property {string} heading
 * @property {boolean} same whether they are in one group now
 * @property {number} probability
 * @property {{ column: string, values: string[], agreement: string, weight: number }[]} evidence
 */

/**
 * One row above the other, and under them what each column says.
 * @param {Pair} pair
 * @param {boolean | undefined} verdict whether the user has marked them as the same
 * @param {(verdict: boolean | undefined) => void} mark
 */
export function pairRows(pair, verdict, mark) {
  const choice = (/** @type {string} */ label, /** @type {boolean} */ same) =>
    button(label, () => mark(verdict === same ? undefined : same), {
      "aria-pressed": verdict === same,
      "data-key": `${label} ${pair.rows}`,
    });
  const percent = Math.min(99, Math.max(1, Math.round(100 * pair.probability)));
  const decision = h(
    "td",
    { rowspan: 3 },
    h("div.ir-bar", {}, choice("Same", true), choice("Different", false)),
    h(
      "div.ir-muted",
      { title: pair.heading },
      `${percent}%, ${pair.same ? "grouped" : "kept apart"}`,
    ),
  );
  const cells = (/** @type {number} */ side) => [
    h("th.ir-muted", { scope: "row" }, pair.rows[side].toLocaleString("en-US")),
    ...pair.evidence.map(({ values }) => h("td", {}, h("span.ir-text", {}, values[side]))),
  ];
  return h(
    "tbody",
    { "aria-label": `Rows ${pair.rows.join(" and ")}` },
    h("tr", {}, decision, cells(0)),
    h("tr.ir-continues", {}, cells(1)),
    h("tr.ir-continues", {}, h("td"), pair.evidence.map(points)),
  );
}

/** @param {Pair["evidence"][number]} evidence */
function points({ agreement, weight }) {
  return agreement === "blank"
    ? h("td")
    : h(
        weight < 0 ? "td.ir-points.ir-against" : "td.ir-points",
        {},
        `${weight < 0 ? "" : "+"}${weight.toFixed(1)} ${agreement}`,
      );
}
