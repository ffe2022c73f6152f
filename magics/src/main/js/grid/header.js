// A column's header: its name and marks, a small chart of its values, and its blanks and errors.
import { openFacet } from "../facets/menu.js";
import { components } from "../lab.js";
import { button, h, icon } from "../widgets/dom.js";
import { drag } from "../widgets/drag.js";
import { count, number } from "../widgets/words.js";

/** @import { View } from "../workbench/view.js" */
/** @import { TableGrid } from "./table-grid.js" */
/** @import { Summary } from "./types.js" */

const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/**
 * All that a header shows, to tell when it must be built again.
 * @param {View} view
 * @param {string} column
 */
export function headerSignature(view, column) {
  return {
    column,
    summary: view.summary(column),
    marks: view.marksOf(column),
    sort: view.sort.find((criterion) => criterion.column === column),
    previewed: view.previewed !== null && view.page.written.includes(column),
  };
}

/**
 * @param {View} view
 * @param {TableGrid} grid
 * @param {number} index
 */
export function columnHeader(view, grid, index) {
  const { column, summary, marks, sort, previewed } = headerSignature(
    view,
    grid.model.columns[index],
  );
  const mark = (/** @type {(typeof marks)[0]} */ { text, title }, /** @type {number} */ i) =>
    button(text, () => view.attempt(() => view.marksOf(column)[i].run?.()), {
      class: "ir-mark",
      title,
      "aria-label": title,
      tabindex: -1,
    });
  return h(
    "div.ir-column-header",
    {
      role: "columnheader",
      "aria-haspopup": "menu",
      "aria-sort": sort && (sort.reverse ? "descending" : "ascending"),
      class: previewed && "ir-previewed",
    },
    h(
      "div.ir-bar.ir-name",
      { title: column },
      h("span.ir-text", {}, column),
      sort && h("span.ir-sorted", { "aria-hidden": true }, sort.reverse ? "↓" : "↑"),
      marks.map(mark),
      icon(components.caretDownEmptyThinIcon),
    ),
    summary && [chart(view, summary), counts(view, summary)],
    grip(grid, index),
  );
}

/**
 * @param {View} view
 * @param {Summary} summary
 */
function chart(view, { column, type, bars, range, sampled }) {
  const tallest = Math.max(1, ...bars.map((bar) => bar.count));
  const lines = [
    range && `From ${range[0]} to ${range[1]}`,
    ...(range ? [] : bars.slice(0, 5).map((bar) => `${bar.label}: ${number(bar.count)}`)),
    sampled && "The chart is of a sample of the rows.",
    "Click for a facet.",
  ];
  const open = () =>
    range && type === "text"
      ? openFacet(view, [column], "number", "value.toNumber()")
      : openFacet(view, [column], range ? type : "text");
  return button(
    bars.map((bar) =>
      h("span", {
        style: { height: bar.count ? `max(1px, ${(100 * bar.count) / tallest}%)` : "0" },
      }),
    ),
    () => view.attempt(open),
    {
      class: `ir-chart ${range ? "ir-binned" : ""} ${type === "text" ? "" : "ir-typed"}`,
      title: lines.filter(Boolean).join("\n"),
      "aria-label": "Facet",
      tabindex: -1,
    },
  );
}

/**
 * The blanks and errors, which a click selects. A column without any describes its values instead.
 * @param {View} view
 * @param {Summary} summary
 */
function counts(view, { column, blank, error, distinct, range, sampled }) {
  /** @type {(kind: string, rows: number, noun: string) => HTMLElement | false} */
  const link = (kind, rows, noun) => {
    const call = { magic: "facet", operands: [column], options: [[`--${kind}`]] };
    const select = () => view.attempt(() => view.click({ on: "facets", do: "open", ...call }));
    return (
      rows > 0 &&
      button(`${rows < 10_000 ? number(rows) : SHORT.format(rows)} ${noun}`, select, {
        class: `ir-${kind}s`,
        title: `Select ${count(rows, `${kind} cell`)}`,
        tabindex: -1,
      })
    );
  };
  const values = range ? range.join(" – ") : `${sampled ? "≥ " : ""}${count(distinct, "value")}`;
  return h(
    "div.ir-bar.ir-counts",
    {},
    link("error", error, error === 1 ? "error" : "errors"),
    link("blank", blank, "blank"),
    blank + error === 0 && h("span", {}, range && sampled ? `≈ ${values}` : values),
  );
}

/**
 * @param {TableGrid} grid
 * @param {number} index
 */
function grip(grid, index) {
  /** @type {HTMLElement} */
  const node = h("div.ir-grip", {
    title: "Drag to resize, or click twice to fit",
    ondblclick: () => grid.setWidth(index),
    onpointerdown: (/** @type {PointerEvent} */ press) => {
      const width = grid.columnSize("body", index);
      drag(press, node, (event) => grid.setWidth(index, width + event.clientX - press.clientX));
    },
  });
  return node;
}
