import { openDialog } from "../widgets/dialog.js";
import { button, h, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";
import { count, number } from "../widgets/words.js";
import { methodControls } from "./method.js";
import { clusterRow, defaultValue } from "./row.js";

/** @import { Call, Cluster, Clusters } from "../types.js" */
/** @import { View } from "../workbench/view.js" */

const BATCH = 50;

/**
 * @param {View} view
 * @param {string} column
 * @param {Call} [call] to start from
 */
export async function openClusters(view, column, call) {
  const list = new ClusterList(view, {
    magic: "cluster",
    operands: [column],
    options: [],
    ...call,
  });
  const dialog = openDialog(`Cluster ${column}`, [list.node]);
  dialog.classList.add("ir-wide");
  list.actions.append(button("Close", () => dialog.close()));
  await list.find();
}

/**
 * A list of clusters to tick and merge. Finding them can be slow, so it never refreshes by itself.
 */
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
   */
  constructor(view, call) {
    this.#view = view;
    this.#call = call;
    const tickAll = (/** @type {boolean} */ on) => () => {
      const clusters = on ? (this.#found?.clusters ?? []) : [];
      this.#ticked = new Map(
        clusters.map((cluster) => [cluster, this.#ticked.get(cluster) ?? defaultValue(cluster)]),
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
    this.#show(undefined);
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
          clusters
            .slice(0, this.#drawn)
            .map((cluster, i) =>
              clusterRow(cluster, this.#found?.sizes[i] ?? 0, this.#ticked, () =>
                this.#drawMerge(),
              ),
            ),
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

  /** Merges the ticked clusters. A value that is in several goes with the first of them. */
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
