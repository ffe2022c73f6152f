// Reconciled cells: their candidates, and the clicks that judge them.
import { components } from "../lab.js";
import { openForm } from "../widgets/dialog.js";
import { button, h, icon } from "../widgets/dom.js";

/** @import { Candidate, Recon } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */
/** @typedef {(ruling: string[], alike: boolean) => Promise<unknown>} Judge */

const CANDIDATES_SHOWN = 3;

/**
 * The reconciliation data that is shown under a cell's value.
 * @param {Recon} recon
 * @param {{ judge: Judge, openMenu: () => void }} [controls]
 */
export function reconNode(recon, controls) {
  // The keyboard reaches all of these through the cell's menu.
  /** @type {(text: string | Node, label: string, run: () => unknown) => HTMLElement} */
  const small = (text, label, run) =>
    button(text, run, {
      class: typeof text === "string" ? "ir-tick" : "ir-on-hover",
      title: label,
      "aria-label": label,
      tabindex: -1,
      "data-key": undefined,
      ondblclick: (event) => event.stopPropagation(),
    });
  const menu =
    controls && small(icon(components.ellipsesIcon), "Judge this cell (Space)", controls.openMenu);
  const line = (/** @type {import("../widgets/dom.js").Child[]} */ ...content) =>
    h("div.ir-bar.ir-recon", {}, content);
  if (recon.match) return [line(h("span.ir-matched", {}, "✓"), entity(recon, recon.match), menu)];
  if (recon.judgment !== "none" || recon.candidates.length === 0) {
    const failed = recon.judgment === "error";
    const unmatched = recon.judgment === "new" ? "new" : "no candidate";
    const words = failed ? `failed: ${recon.error}` : unmatched;
    return [line(h("span", { class: failed ? "ir-error-cell" : "ir-muted" }, words), menu)];
  }
  const shown = recon.candidates.slice(0, CANDIDATES_SHOWN);
  return shown.map((candidate, i) =>
    line(
      controls &&
        small("✓", `Match this cell to ${candidate.name}`, () =>
          controls.judge(matching(candidate), false),
        ),
      controls &&
        small("✓✓", `Match all cells alike to ${candidate.name}`, () =>
          controls.judge(matching(candidate), true),
        ),
      entity(recon, candidate),
      h("span.ir-count", {}, String(Number(candidate.score.toPrecision(3)))),
      i === shown.length - 1 && menu,
    ),
  );
}

/**
 * How many lines {@link reconNode} gives.
 * @param {Recon} recon
 */
export function reconLines({ judgment, candidates }) {
  return judgment === "none" ? Math.max(1, Math.min(CANDIDATES_SHOWN, candidates.length)) : 1;
}

/**
 * @param {Recon} recon
 * @param {Judge} judge
 * @returns {Item[]}
 */
export function reconCellMenu({ candidates }, judge) {
  const decisions = (/** @type {boolean} */ alike) => [
    ...candidates.map((candidate) => ({
      label: `Match to ${candidate.name} (${candidate.id})`,
      run: () => judge(matching(candidate), alike),
    })),
    { label: "Mark as new", run: () => judge(["--new"], alike) },
    { label: "Leave undecided", run: () => judge(["--none"], alike) },
  ];
  return [...decisions(false), "-", { label: "All cells alike", items: decisions(true) }];
}

/**
 * @param {View} view
 * @param {string} column
 * @param {(expression: string, type: string) => Promise<unknown>} openFacet
 * @returns {Item[]}
 */
export function reconColumnMenu(view, column, openFacet) {
  const operands = [column];
  const judge = (/** @type {string} */ decision) => () =>
    view.run({ magic: "judge", operands, options: [[decision]] });
  const fields = [
    { name: "service", label: "Service URL" },
    { name: "type", label: "Type id, if any", optional: true },
  ];
  return [
    {
      label: "Start reconciling…",
      run: () =>
        openForm(`Reconcile ${column}`, fields, ({ service, type }) =>
          view.run({
            magic: "reconcile",
            operands,
            options: [["--service", service], ...(type ? [["--type", type]] : [])],
          }),
        ),
    },
    "-",
    { label: "Facet by judgment", run: () => openFacet("cell.recon.judgment", "text") },
    { label: "Facet by best score", run: () => openFacet("cell.recon.best.score", "number") },
    "-",
    { label: "Match each cell to its best candidate", run: judge("--best") },
    { label: "Take the judgments back", run: judge("--none") },
    { label: "Clear the reconciliation", run: judge("--clear") },
  ];
}

/** @param {Candidate} candidate */
function matching({ id, name }) {
  return ["--match", id, name];
}

/**
 * A service's text could name a script, so only a web address becomes a link.
 * @param {Recon} recon
 * @param {Candidate} candidate
 */
function entity({ viewUrl, identifierSpace = "" }, { id, name, description }) {
  const href = viewUrl ? viewUrl.replaceAll("{{id}}", () => id) : identifierSpace + id;
  const title = [id, description].filter(Boolean).join(": ");
  return /^https?:\/\/\S+$/i.test(href)
    ? h("a", { href, title, target: "_blank", rel: "noopener noreferrer", tabindex: -1 }, name)
    : h("span", { title }, name);
}
