import { openClusters } from "../clusters/list.js";
import { textNode } from "../table/cell.js";
import { button, h } from "../widgets/dom.js";
import { messageLines } from "../widgets/message.js";
import { number } from "../widgets/words.js";

const SHOWN = 50;

/**
 * The output of %cluster. Its button finds the clusters again, in a dialog where they can be merged.
 * @param {import("../types.js").Clusters} saved
 * @param {import("./output.js").Host} host
 */
export function clustersOutput(saved, host) {
  const call = { ...saved.origin?.call, magic: "cluster" };
  const review = () => {
    host.openWorkbench();
    host.view().attempt(() => openClusters(host.view(), String(call.operands?.[0]), call));
  };
  const member = (/** @type {import("../types.js").Cluster[0]} */ { value, count }) =>
    h("span.ir-value", {}, textNode(value), " ", h("span.ir-count", {}, number(count)));
  const rows = saved.clusters.slice(0, SHOWN).map((cluster) => h("li", {}, cluster.map(member)));
  return [
    ...messageLines(saved),
    rows.length > 0 && h("ul.ir-scroller.ir-cluster-list", { "aria-label": "Clusters" }, rows),
    h(
      "div.ir-bar.ir-footer",
      {},
      rows.length < saved.total && h("span.ir-muted", {}, `The first ${rows.length}`),
      button("Review and merge…", review, { class: "ir-link" }),
    ),
  ];
}
