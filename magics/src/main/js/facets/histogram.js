import { checkbox, h, redraw } from "../widgets/dom.js";
import { drag, fractions } from "../widgets/drag.js";
import { typedBox } from "../widgets/typed-box.js";
import { number } from "../widgets/words.js";

/** @import { Facet } from "../types.js" */
/** @import { Body, Card } from "./card.js" */

const DAY = 86_400_000;
/** In OpenRefine's JSON, a bound of this size or more means that the range is open at that end. */
const OPEN = { number: Number.MAX_VALUE, date: 2 ** 62 };

/**
 * A number or date facet: drag across its bars, or type the ends of the range.
 * @param {Card} card
 * @returns {Body}
 */
export function histogram(card) {
  const dates = card.facet.type === "date";
  const noun = dates ? "Time" : "Numeric";
  const bars = h("div.ir-histogram", {
    role: "img",
    "aria-label": "Histogram. Drag across it to select a range.",
  });
  const kindBoxes = h("div.ir-bar.ir-kinds");
  // A typed day is included whole. A range of numbers has no last value, so its box says "below".
  const names = dates ? ["From", "Through"] : ["At least", "Below"];
  /** @type {ReturnType<typeof typedBox>[]} */
  const boxes = names.map((name) =>
    typedBox({ "aria-label": name }, () =>
      card.view.attempt(() => {
        const [from, to] = boxes.map((box) => box.node.value);
        const after = dates ? (to.includes("T") ? 1 : DAY) : 0;
        return choose(read(card.facet, from, -Infinity), read(card.facet, to, Infinity) + after);
      }),
    ),
  );
  const [low, high] = boxes;
  const ends = h(
    "div.ir-ends",
    {},
    boxes.map((box, i) => h("label", {}, h("span.ir-muted", {}, names[i]), box.node)),
  );

  /**
   * Selects from `from` up to but not including `to`. The first range also unticks blanks, errors
   * and other types, which could otherwise outnumber the rows in the range.
   */
  const choose = (/** @type {number} */ from, /** @type {number} */ to) => {
    const others = card.facet.selects
      ? {}
      : { [`selectNon${noun}`]: false, selectBlank: false, selectError: false };
    const bound = (/** @type {number} */ value) => (Number.isFinite(value) ? value : null);
    return card.set({
      ...others,
      [`select${noun}`]: true,
      from: bound(from),
      to: bound(dates ? to - 1 : to),
    });
  };
  const paint = (/** @type {(bin: number) => boolean} */ isChosen) =>
    [...bars.children].forEach((bar, bin) => bar.classList.toggle("ir-chosen", isChosen(bin)));

  bars.onpointerdown = async (press) => {
    const bins = card.facet.bins.length;
    const binAt = (/** @type {PointerEvent} */ event) =>
      Math.min(bins - 1, Math.floor(fractions(event, bars)[0] * bins));
    let [first, last] = [binAt(press), binAt(press)];
    if (press.button !== 0) return;
    const end = await drag(press, bars, (event) => {
      [first, last] = [binAt(press), binAt(event)].sort((a, b) => a - b);
      paint((bin) => bin >= first && bin <= last);
    });
    if (end === "cancelled") show(card.facet);
    else choose(edge(card.facet, first, Math.floor), edge(card.facet, last + 1, Math.ceil));
  };

  /** @param {Facet} facet */
  const show = (facet) => {
    const [from, to] = range(facet);
    const tallest = Math.max(1, ...facet.bins);
    const text = (/** @type {number} */ value) => label(facet, value);
    const axis = [edge(facet, 0, Math.floor), edge(facet, facet.bins.length, Math.ceil)];
    bars.hidden = !(facet.numeric ?? facet.time);
    redraw(
      bars,
      facet.bins.map((rows, bin) =>
        h("span", {
          title: `${text(edge(facet, bin, Math.floor))} to just under ${text(edge(facet, bin + 1, Math.ceil))}: ${number(rows)}`,
          style: { "--share": rows ? `max(2px, ${(100 * rows) / tallest}%)` : "0px" },
        }),
      ),
    );
    const hasRange = facet.selects && facet.config[`select${noun}`];
    paint(
      (bin) =>
        hasRange &&
        facet.min + (bin + 0.5) * facet.step >= from &&
        facet.min + (bin + 0.5) * facet.step < to,
    );

    const endText = (/** @type {number} */ end) => text(dates ? end - (end % DAY ? 1 : DAY) : end);
    ends.hidden = bars.hidden;
    low.show(Number.isFinite(from) ? text(from) : "");
    high.show(Number.isFinite(to) ? endText(to) : "");
    low.node.placeholder = text(axis[0]);
    high.node.placeholder = endText(axis[1]);
    const kinds = [
      {
        name: dates ? "dates" : "numbers",
        field: `select${noun}`,
        rows: facet.numeric ?? facet.time,
      },
      { name: "other", field: `selectNon${noun}`, rows: facet.nonNumeric ?? facet.nonTime },
      { name: "blank", field: "selectBlank", rows: facet.blank },
      { name: "error", field: "selectError", rows: facet.error },
    ];
    redraw(
      kindBoxes,
      kinds
        .filter(({ rows }) => rows)
        .map(({ name, field, rows }) =>
          checkbox(
            [`${name} `, h("span.ir-count", {}, number(rows ?? 0))],
            facet.config[field],
            (checked) => card.set({ [field]: checked }),
            field,
          ),
        ),
    );
  };
  return { node: h("div", {}, bars, ends, kindBoxes), show };
}

/**
 * Where a bin starts, as a round number. On a date axis of over 30 days, that is a midnight.
 * @param {Facet} facet
 * @param {number} bin
 * @param {(days: number) => number} round
 */
function edge({ type, min, step, bins }, bin, round) {
  const value = Number((min + bin * step).toPrecision(15));
  return type === "date" && step * bins.length > 30 * DAY ? round(value / DAY) * DAY : value;
}

/**
 * The selected range, excluding its upper end.
 * @param {Facet} facet
 */
function range({ type, config }) {
  const open = type === "date" ? OPEN.date : OPEN.number;
  const to = config.to < open ? config.to + (type === "date" ? 1 : 0) : Infinity;
  return [config.from > -open ? config.from : -Infinity, to];
}

/**
 * @param {Facet} facet
 * @param {number} value
 */
function label({ type }, value) {
  return type === "date"
    ? (new Date(value).toJSON() ?? "").replace(".000Z", "Z").replace("T00:00:00Z", "")
    : String(value);
}

/**
 * @param {Facet} facet
 * @param {string} text
 * @param {number} ifEmpty
 */
function read({ type }, text, ifEmpty) {
  if (text.trim() === "") return ifEmpty;
  const moment = /^\d{4}-\d\d-\d\d(T[\d:.]+)?Z?$/.test(text)
    ? text.replace(/(T[\d:.]+)$/, "$1Z")
    : "";
  const value = type === "date" ? Date.parse(moment) : Number(text);
  if (Number.isNaN(value))
    throw new Error(
      `Cannot select from "${text}": it is not a ${type}. Write it like ${type === "date" ? "2024-01-31" : "12.5"}.`,
    );
  return value;
}
