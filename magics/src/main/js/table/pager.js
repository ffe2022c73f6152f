import { components } from "../lab.js";
import { h, iconButton, select } from "../widgets/dom.js";
import { count, number } from "../widgets/words.js";

const SIZES = [10, 25, 50, 100, 500];

/**
 * The footer of a table: which rows are shown, and controls to change the page.
 * @param {import("../types.js").Table} table
 * @param {number} size
 * @param {(offset: number, size: number) => void} go
 */
export function pager({ offset, matching, total, rows, columns }, size, go) {
  const pages = Math.max(1, Math.ceil(matching / size));
  const page = Math.floor(offset / size) + 1;
  const goTo = (/** @type {number} */ wanted) =>
    go((Math.max(1, Math.min(pages, Math.round(wanted))) - 1) * size, size);
  /** @type {HTMLInputElement} */
  const input = h("input.ir-input.ir-page", {
    type: "number",
    min: 1,
    max: pages,
    value: page,
    "aria-label": "Page",
    "data-key": "page",
    style: { width: `${String(pages).length + 3}ch` },
    onchange: () => goTo(Number(input.value)),
  });
  const sizes = [...new Set([...SIZES, size])].sort((a, b) => a - b).map(String);
  const sizer = select(sizes, String(size), {
    "aria-label": "Rows in a page",
    "data-key": "size",
    onchange: () => go(offset, Number(sizer.value)),
  });
  const range =
    rows.length < matching ? `${number(offset + 1)}–${number(offset + rows.length)} of ` : "";
  const whole =
    matching === total
      ? count(total, "row")
      : `${count(matching, "matching row")} (${number(total)} in all)`;
  return [
    h("span.ir-muted.ir-grow.ir-range", {}, `${range}${whole}, ${count(columns.length, "column")}`),
    h(
      "span.ir-bar",
      {},
      iconButton(components.caretLeftIcon, "Previous page", () => goTo(page - 1), {
        "aria-disabled": page === 1,
      }),
      input,
      h("span.ir-muted", {}, `of ${number(pages)}`),
      iconButton(components.caretRightIcon, "Next page", () => goTo(page + 1), {
        "aria-disabled": page === pages,
      }),
      sizer,
    ),
  ];
}
