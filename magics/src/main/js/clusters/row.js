import { textNode } from "../table/cell.js";
import { button, h } from "../widgets/dom.js";
import { number } from "../widgets/words.js";

/** @import { Cluster } from "../types.js" */

/**
 * One cluster: a box to tick, its values to choose from, and the value to keep.
 * @param {Cluster} cluster
 * @param {number} size how many values it has, listed or not
 * @param {Map<Cluster, string>} ticked which this row keeps up to date
 * @param {() => void} onTick
 */
export function clusterRow(cluster, size, ticked, onTick) {
  // Stored apart from the text box, which would drop a line break.
  let kept = ticked.get(cluster) ?? defaultValue(cluster);
  const paint = () => {
    box.checked = ticked.has(cluster);
    row.classList.toggle("ir-ticked", box.checked);
    members.forEach(
      (member, i) => (member.ariaPressed = String(box.checked && cluster[i].value === kept)),
    );
    onTick();
  };
  const keep = (/** @type {string} */ value) => {
    kept = value;
    ticked.set(cluster, value);
    if (document.activeElement !== input) input.value = value;
    paint();
  };
  const onchange = () => {
    if (!ticked.delete(cluster)) ticked.set(cluster, kept);
    paint();
  };
  const box = h("input", {
    type: "checkbox",
    "aria-label": `Merge ${cluster[0].value}`,
    onchange,
  });
  /** @type {HTMLInputElement} */
  const input = h("input.ir-input", {
    value: kept,
    "aria-label": `Value to keep for ${cluster[0].value}`,
    oninput: () => keep(input.value),
  });
  const members = cluster.map(({ value, count: rows }) =>
    button([textNode(value), " ", h("span.ir-count", {}, number(rows))], () => keep(value), {
      class: "ir-member",
      title: "Keep this value",
    }),
  );
  const unlisted = size - cluster.length;
  const row = h(
    "tr",
    {},
    h("td", {}, box),
    h("td.ir-figure", {}, number(cluster.reduce((sum, member) => sum + member.count, 0))),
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

/**
 * The default value to keep: the most frequent one without leading or trailing spaces, which a
 * text box would hide.
 * @param {Cluster} cluster
 */
export function defaultValue(cluster) {
  return (cluster.find(({ value }) => value === value.trim()) ?? cluster[0]).value;
}
