// Reconciled cells: their candidates, and the clicks that judge them.
import { components } from "../lab.js";
import { button, h, icon } from "../widgets/dom.js";
import { entityLink, previewOnHover } from "./entity.js";
import { openMatchSearch } from "./match-dialog.js";
import { entryOf } from "./service.js";

/** @import { Candidate, Recon } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @typedef {(decision: string[], alike: boolean) => Promise<unknown>} Judge */
/** @typedef {{ view: import("./service.js").Kernel, column: string, label: string }} Place A cell, with its text. */

const CANDIDATES_SHOWN = 3;
const MAX_DESCRIPTION = 60;

/**
 * The reconciliation data that is shown under a cell's value.
 * @param {Recon} recon
 * @param {{ judge: Judge, openMenu: () => void, place?: Omit<Place, "label"> }} [controls]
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
  const entity = (/** @type {Candidate} */ candidate) => {
    const title = controls?.place ? undefined : candidate.id;
    const name = entityLink(recon, entryOf(candidate), { tabindex: -1, title });
    if (controls?.place) previewOnHover(name, entryOf(candidate), controls.place);
    return name;
  };
  if (recon.match) return [line(h("span.ir-matched", {}, "✓"), entity(recon.match), menu)];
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
        small("✓", `Match this cell to ${distinguished(candidate)}`, () =>
          controls.judge(matching(candidate), false),
        ),
      controls &&
        small("✓✓", `Match all cells alike to ${distinguished(candidate)}`, () =>
          controls.judge(matching(candidate), true),
        ),
      entity(candidate),
      h("span.ir-count", {}, score(candidate)),
      h("span.ir-muted.ir-entity-description", {}, candidate.description ?? candidate.id),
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
 * @param {Place} place
 * @returns {Item[]}
 */
export function reconCellMenu({ candidates }, judge, place) {
  const decisions = (/** @type {boolean} */ alike) => [
    ...candidates.map((candidate) => ({
      label: `Match to ${distinguished(candidate)}`,
      run: () => judge(matching(candidate), alike),
    })),
    { label: "Mark as new", run: () => judge(["--new"], alike) },
    { label: "Leave undecided", run: () => judge(["--none"], alike) },
  ];
  const listed = candidates.map((one) => ({ ...entryOf(one), tag: `${one.id} · ${score(one)}` }));
  const search = () =>
    openMatchSearch(place, listed, {
      "Match all cells alike": ({ id, label }) => judge(["--match", id, label], true),
      "Match this cell": ({ id, label }) => judge(["--match", id, label], false),
    });
  return [
    { label: "Search for a match…", run: search },
    "-",
    ...decisions(false),
    "-",
    { label: "All cells alike", items: decisions(true) },
  ];
}

/** @param {Candidate} candidate */
function matching({ id, name }) {
  return ["--match", id, name];
}

/** @param {Candidate} candidate */
function score(candidate) {
  return String(Number(candidate.score.toPrecision(3)));
}

/**
 * A candidate's name, with what tells it from its namesakes.
 * @param {Candidate} candidate
 */
function distinguished({ id, name, description = "" }) {
  const short =
    description.length > MAX_DESCRIPTION
      ? `${description.slice(0, MAX_DESCRIPTION)}…`
      : description;
  return `${name} (${id})${short && `: ${short}`}`;
}
