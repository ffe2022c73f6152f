import { openStep } from "../dialogs/step-dialog.js";
import { FIND_DUPLICATES } from "../forms/duplicates.js";
import { button, h, redraw } from "../widgets/dom.js";
import { messageLines } from "../widgets/message.js";
import { pairRows } from "./pair.js";

/** @import { Call, Look, Message } from "../types.js" */
/** @import { Pair } from "./pair.js" */
/** @typedef {Message & { column: string | null, by: string[], pairs: Pair[] }} Review */

const PAIRS = 20;

/**
 * The pairs that a search for duplicates was least sure of. Verdicts are marked here and applied
 * together, since each application runs the search again.
 */
export class DuplicatesSection {
  node = h("div.ir-duplicates");
  #view;
  /** @type {Map<string, boolean>} Whether a pair is the same, by the JSON of its rows' names. */
  #verdicts = new Map();

  /** @param {import("../workbench/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @returns {Look} */
  look() {
    return { at: "magic", magic: "show-duplicates", options: [["--pairs", String(PAIRS)]] };
  }

  /** @param {Review} review */
  show(review) {
    const { pairs } = review;
    const keys = pairs.map(({ names }) => JSON.stringify(names));
    this.#verdicts = new Map([...this.#verdicts].filter(([key]) => keys.includes(key)));
    const rows = pairs.map((pair, i) =>
      pairRows(pair, this.#verdicts.get(keys[i]), (verdict) => {
        if (verdict === undefined) this.#verdicts.delete(keys[i]);
        else this.#verdicts.set(keys[i], verdict);
        this.show(review);
      }),
    );
    const headings = ["", "row", ...(pairs[0]?.evidence ?? []).map((one) => one.column)];
    redraw(this.node, [
      h("div.ir-bar", {}, h("div.ir-grow", {}, messageLines(review)), this.#actions(review)),
      pairs.length > 0 &&
        h(
          "table.ir-grid",
          {},
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              headings.map((text) => h("th", {}, text)),
            ),
          ),
          rows,
        ),
    ]);
  }

  /** @param {Review} review */
  #actions({ column, by }) {
    const view = this.#view;
    const open = (/** @type {string} */ label, /** @type {Call} */ call) =>
      button(label, () => view.attempt(() => openStep(view, call)));
    if (column === null) return [open("Find similar rows…", FIND_DUPLICATES)];
    const options = [...this.#verdicts].map(([names, same]) => [
      same ? "--same" : "--different",
      ...JSON.parse(names),
    ]);
    const apply = () =>
      view.run({
        magic: "judge-duplicates",
        operands: [column],
        options: [["--by", ...by], ...options],
      });
    return [
      open("Merge…", { magic: "merge-duplicates", operands: [column] }),
      button("Apply verdicts", () => view.attempt(apply), {
        class: "ir-primary",
        "aria-disabled": options.length === 0,
      }),
    ];
  }
}
