import { textNode } from "../table/cell.js";
import { openDialog } from "../widgets/dialog.js";
import { button, h, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";
import { count, number } from "../widgets/words.js";
import { methodControls } from "./method.js";

/** @import { Call, Cluster, Clusters } from "../types.js" */
/** @import { View } from "../notebook/view.js" */

const BATCH = 50;

/**
 * @param {View} view
 * @param {string} column
 */
export async function openClusters(view, column) {
  const list = new ClusterList(view, { magic: "cluster", operands: [column], options: [] });
  const dialog = openDialog(`Cluster ${column}`, [list.node]);
  dialog.classList.add("ir-wide");
  list.actions.append(button("Close", () => dialog.close()));
  await list.find();
}

/** Clusters to tick and merge. Finding them can be slow, so it does so only when asked. */
export class ClusterList {
  node;
  actions;
  #view;
  #call;
  /** @type {Clusters | undefined} */
  #found;
  /** @type {Map<Cluster, string>} The ticked clusters, each with the value to keep. */
  #ticked = new Map();
  #drawn = BATCH;
  #heading = h("div", { role: "status" });
  #rows = h("div.ir-scroller.ir-clusters");
  #merge = button("", () => this.#attempt(() => this.#mergeTicked()), { class: "ir-primary" });

  /**
   * @param {View} view
   * @param {Call} call
   * @param {Clusters} [saved]
   */
  constructor(view, call, saved) {
    this.#view = view;
    this.#call = call;
    const tickAll = (/** @type {boolean} */ on) => () => {
      const clusters = on ? (this.#found?.clusters ?? []) : [];
      this.#ticked = new Map(
        clusters.map((cluster) => [cluster, this.#ticked.get(cluster) ?? favourite(cluster)]),
      );
      this.#draw();
    };
    this.actions = h(
      "div.ir-bar.ir-footer",
      {},
      button("Tick all", tickAll(true), { class: "ir-link" }),
      button("Tick none", tickAll(false), { class: "ir-link" }),
      h("span.ir-grow"),
      this.#merge,
    );
    const controls = methodControls(call, (next) => {
      this.#call = next;
      this.find();
    });
    this.node = h("div", {}, this.#heading, controls, this.#rows, this.actions);
    if (saved) {
      view.add({ look: () => null, show() {} });
      view.headWith({});
    }
    this.#show(saved);
  }

  find() {
    return this.#attempt(async () =>
      this.#show(await this.#view.look({ at: "magic", ...this.#call })),
    );
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    this.node.ariaBusy = "true";
    await work().catch((error) => redraw(this.#heading, [warning(error.message, "error")]));
    this.node.ariaBusy = "false";
  }

  /** @param {Clusters | undefined} found */
  #show(found) {
    this.#found = found;
    this.#ticked.clear();
    const notes = found?.notes?.filter((note) => !note.includes("--merge"));
    redraw(
      this.#heading,
      messageLines(found ? { ...found, notes } : { message: "Finding clusters…" }),
    );
    this.#draw();
  }

  #draw() {
    const clusters = this.#found?.clusters ?? [];
    const more = () => {
      this.#drawn += BATCH;
      this.#draw();
    };
    const headings = ["Merge", "Rows", "Values", "Value to keep"].map((name) =>
      h("th", { scope: "col" }, name),
    );
    this.#rows.hidden = clusters.length === 0;
    redraw(this.#rows, [
      h(
        "table.ir-grid",
        { "aria-label": "Clusters" },
        h("thead", {}, h("tr", {}, headings)),
        h(
          "tbody",
          {},
          clusters.slice(0, this.#drawn).map((cluster, i) => this.#row(cluster, i)),
        ),
      ),
      clusters.length > this.#drawn &&
        button(`${number(clusters.length - this.#drawn)} more`, more, {
          class: "ir-link",
          "data-key": "more",
        }),
    ]);
    this.#drawMerge();
  }

  #drawMerge() {
    this.#merge.textContent =
      this.#ticked.size > 0 ? `Merge ${count(this.#ticked.size, "cluster")}` : "Merge";
    this.#merge.disabled = this.#ticked.size === 0;
  }

  /**
   * @param {Cluster} cluster
   * @param {number} index
   */
  #row(cluster, index) {
    // Kept apart from the text box, which would drop a line break.
    let kept = this.#ticked.get(cluster) ?? favourite(cluster);
    const paint = () => {
      box.checked = this.#ticked.has(cluster);
      row.classList.toggle("ir-ticked", box.checked);
      members.forEach(
        (member, i) => (member.ariaPressed = String(box.checked && cluster[i].value === kept)),
      );
      this.#drawMerge();
    };
    const keep = (/** @type {string} */ value) => {
      kept = value;
      this.#ticked.set(cluster, value);
      if (document.activeElement !== input) input.value = value;
      paint();
    };
    const onchange = () => {
      if (!this.#ticked.delete(cluster)) this.#ticked.set(cluster, kept);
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
    const unlisted = (this.#found?.sizes[index] ?? 0) - cluster.length;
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

  /** A value may be in several clusters of neighbours. The first that is ticked takes it. */
  async #mergeTicked() {
    const taken = new Set();
    const options = (this.#found?.clusters ?? []).flatMap((cluster) => {
      const to = this.#ticked.get(cluster);
      if (to === undefined) return [];
      const from = cluster
        .map(({ value }) => value)
        .filter((value) => value !== to && !taken.has(value));
      [to, ...from].forEach((value) => taken.add(value));
      return from.length > 0
        ? [
            ["--from", ...from],
            ["--to", to],
          ]
        : [];
    });
    this.#merge.disabled = true;
    await this.#view
      .run(
        { magic: "mass-edit", operands: this.#call.operands, options },
        { everyRow: !this.#found?.selects },
      )
      .finally(() => this.#drawMerge());
    await this.find();
  }
}

/**
 * The most frequent value, but for one with spaces at its ends, which a text box would hide.
 * @param {Cluster} cluster
 */
function favourite(cluster) {
  return (cluster.find(({ value }) => value === value.trim()) ?? cluster[0]).value;
}
