import { components } from "../lab.js";
import { textNode } from "../table/cell.js";
import { button, h, iconButton } from "../widgets/dom.js";
import { number } from "../widgets/words.js";

/** @import { Merge } from "./merge.js" */

/**
 * One cluster: a box to tick, its values to choose from or leave out, and the value to keep.
 * @param {Merge} merge which this row keeps up to date
 * @param {number} size how many values the cluster has, listed or not
 * @param {() => void} onchange
 */
export function clusterRow(merge, size, onchange) {
  const { cluster } = merge;
  const paint = () => {
    box.checked = merge.ticked;
    row.classList.toggle("ir-ticked", merge.ticked);
    input.ariaInvalid = String(merge.lacksValue);
    rows.textContent = number(merge.members.reduce((sum, member) => sum + member.count, 0));
    cluster.forEach(({ value }, i) => {
      const [keep, leave] = members[i].children;
      keep.ariaPressed = String(merge.ticked && value === merge.kept);
      leave.ariaPressed = String(merge.leftOut.has(value));
      members[i].classList.toggle("ir-left-out", merge.leftOut.has(value));
    });
    if (document.activeElement !== input) input.value = merge.kept;
  };
  /** @param {() => void} change */
  const after = (change) => () => {
    change();
    paint();
    onchange();
  };
  const box = h("input", {
    type: "checkbox",
    "aria-label": `Merge ${cluster[0].value}`,
    onchange: after(() => (merge.ticked = !merge.ticked)),
  });
  /** @type {HTMLInputElement} */
  const input = h("input.ir-input", {
    "aria-label": `Value to keep for ${cluster[0].value}`,
    oninput: after(() => merge.keep(input.value)),
  });
  const members = cluster.map(({ value, count }) =>
    h(
      "span.ir-member",
      {},
      button(
        [textNode(value), " ", h("span.ir-count", {}, number(count))],
        after(() => merge.keep(value)),
        { title: "Keep this value" },
      ),
      iconButton(
        components.closeIcon,
        `Leave out ${value}`,
        after(() => merge.toggle(value)),
      ),
    ),
  );
  const unlisted = size - cluster.length;
  const rows = h("td.ir-figure");
  const row = h(
    "tr",
    {},
    h("td", {}, box),
    rows,
    h(
      "td.ir-members",
      {},
      members,
      unlisted > 0 && h("span.ir-muted", {}, `and ${number(unlisted)} more, for a later merge`),
    ),
    h("td", {}, input),
  );
  paint();
  return row;
}
