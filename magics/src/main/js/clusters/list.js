import { learnNames } from "../names.js";
import { dialogButton, openDialog } from "../widgets/dialog.js";
import { button, h, redraw } from "../widgets/dom.js";
import { LatestAnswer } from "../widgets/latest.js";
import { messageLines, warning } from "../widgets/message.js";
import { count, number } from "../widgets/words.js";
import { editsOf, Merge } from "./merge.js";
import { methodControls } from "./method.js";
import { clusterRow } from "./row.js";

/** @import { Call, Clusters } from "../types.js" */
/** @import { Table } from "../dialogs/form.js" */

const BATCH = 50;

/**
 * @param {Table} view
 * @param {string} column
 * @param {Call} [call] the %cluster to start from
 */
export async function openClusters(view, column, call = { magic: "cluster", operands: [column] }) {
  const { clusteringMethods } = await learnNames(view);
  const list = new ClusterList(view, call, () => dialog.close());
  const dialog = openDialog(`Cluster ${column}`, [list.node, list.footer]);
  /** @type {Parameters<typeof methodControls>[2]} */
  const editing = {
    look: (look) => view.look(look),
    on: (event, listener) => dialog.addEventListener(event, listener),
  };
  const controls = methodControls(call, clusteringMethods, editing, (next) => list.find(next));
  list.node.before(controls);
  dialog.classList.add("ir-wide");
  controls.querySelector("select")?.focus();
  list.find(call);
}

/** A list of clusters to tick and merge. */
class ClusterList {
  node;
  footer;
  #view;
  #call;
  /** @type {Clusters & { revision?: number } | undefined} */
  #found;
  /** @type {Merge[]} */
  #merges = [];
  #drawn = BATCH;
  #search = new LatestAnswer(
    () => this.#view.look({ at: "magic", ...this.#call }),
    (found) => this.#show(found),
    0,
  );
  #heading = h("div.ir-preview-messages", { role: "status" });
  #rows = h("div.ir-scroller.ir-clusters");
  #notice = h("div.ir-notice");
  #merge = dialogButton("Merge", "accept", () => this.#mergeTicked());

  /**
   * @param {Table} view
   * @param {Call} call
   * @param {() => void} close
   */
  constructor(view, call, close) {
    this.#view = view;
    this.#call = call;
    /** @type {(label: string, on: boolean) => HTMLElement} */
    const tickAll = (label, on) => {
      const tick = () => {
        this.#merges.forEach((merge) => (merge.ticked = on));
        this.#draw();
      };
      return button(label, tick, { class: "ir-link" });
    };
    const ticks = h(
      "div.ir-bar.ir-grow",
      {},
      tickAll("Tick all", true),
      tickAll("Tick none", false),
    );
    this.node = h("div.ir-cluster-review", {}, this.#heading, this.#rows);
    this.footer = h(
      "footer",
      {},
      this.#notice,
      h("div.ir-actions", {}, ticks, dialogButton("Close", "reject", close), this.#merge),
    );
  }

  /** @param {Call} call */
  find(call) {
    this.#call = call;
    this.#show({ message: "Finding clusters…", clusters: [], sizes: [], total: 0, selects: false });
    this.node.ariaBusy = "true";
    this.#search.renew();
  }

  /** @param {Clusters | Error} found */
  #show(found) {
    this.node.ariaBusy = "false";
    this.#found = found instanceof Error ? undefined : found;
    this.#merges = this.#found?.clusters.map((cluster) => new Merge(cluster)) ?? [];
    this.#drawn = BATCH;
    const notes = this.#found?.notes?.filter((note) => !note.includes("--merge"));
    redraw(
      this.#heading,
      found instanceof Error
        ? [warning(found.message, "error")]
        : messageLines({ ...found, notes }),
    );
    this.#draw();
  }

  #draw() {
    const more = () => {
      this.#drawn += BATCH;
      this.#draw();
    };
    const headings = ["Merge", "Rows", "Values", "Value to keep"].map((name) =>
      h("th", { scope: "col" }, name),
    );
    const rows = this.#merges
      .slice(0, this.#drawn)
      .map((merge, i) => clusterRow(merge, this.#found?.sizes[i] ?? 0, () => this.#drawFooter()));
    const undrawn = this.#merges.length - this.#drawn;
    this.#rows.hidden = rows.length === 0;
    redraw(this.#rows, [
      h(
        "table.ir-grid",
        { "aria-label": "Clusters" },
        h("thead", {}, h("tr", {}, headings)),
        h("tbody", {}, rows),
      ),
      undrawn > 0 &&
        button(`${number(undrawn)} more`, more, { class: "ir-link", "data-key": "more" }),
    ]);
    this.#drawFooter();
  }

  #drawFooter() {
    const ticked = this.#merges.filter((merge) => merge.ticked);
    const empty = ticked.filter((merge) => merge.lacksValue).length;
    const problem = `The value to keep is empty for ${count(empty, "cluster")}. Type one, or untick the cluster.`;
    if (ticked.length > 0) redraw(this.#notice, [empty > 0 && warning(problem)]);
    else this.#notice.querySelector(":not(.ir-error)")?.remove();
    this.#merge.textContent =
      ticked.length > 0 ? `Merge ${count(ticked.length, "cluster")}` : "Merge";
    this.#merge.disabled = empty > 0 || editsOf(ticked).length === 0;
  }

  /**
   * The revision ties the merge to the rows in which the clusters were found. If the selection has
   * changed since, the kernel refuses, and the list is renewed.
   */
  async #mergeTicked() {
    const options = editsOf(this.#merges.filter((merge) => merge.ticked));
    const { selects, revision } = this.#found ?? {};
    this.#merge.disabled = true;
    this.node.ariaBusy = "true";
    const failure = await this.#view
      .run(
        { magic: "mass-edit", operands: this.#call.operands, options },
        { everyRow: !selects, revision },
      )
      .then(
        () => undefined,
        (/** @type {Error} */ error) => error,
      );
    if (
      failure &&
      revision ===
        (await this.#view.look({ at: "form", magic: "cluster" }).catch(() => ({ revision })))
          .revision
    ) {
      this.node.ariaBusy = "false";
      this.#drawFooter();
    } else {
      this.find(this.#call);
    }
    redraw(this.#notice, [failure && warning(failure.message, "error")]);
  }
}
