import { ClusterList } from "./clusters/list.js";
import { FacetPanel } from "./facets/panel.js";
import { HistoryView } from "./history/history-view.js";
import { Widget } from "./lab.js";
import { View } from "./notebook/view.js";
import { staticTable } from "./table/static-table.js";
import { Workbench } from "./table/workbench.js";

/** @type {Record<string, (view: View, json: any) => HTMLElement>} */
const KINDS = {
  "application/vnd.irefine.table+json": (view, json) =>
    json.origin?.loaded || json.origin?.call?.magic === "show"
      ? new Workbench(view, json).node
      : staticTable(view, json),
  "application/vnd.irefine.facets+json": (view, json) => FacetPanel.ofOutput(view, json).node,
  "application/vnd.irefine.clusters+json": (view, json) =>
    new ClusterList(view, { ...json.origin.call, magic: "cluster" }, json).node,
  "application/vnd.irefine.history+json": (view, json) => new HistoryView(view, json).node,
};

export const MIME_TYPES = Object.keys(KINDS);

/** One output of a cell, as JupyterLab renders it. */
export class Output extends Widget {
  #draw;
  #mimeType;
  #connectionFor;
  /** @type {View | undefined} */
  #view;
  // A notebook renders outputs before it attaches them, and only those on screen need be kept current.
  #observer = new IntersectionObserver((entries) =>
    this.#view?.appear(entries.at(-1)?.isIntersecting ?? false, this.#connectionFor(this.node)),
  );

  /**
   * @param {string} mimeType
   * @param {(node: Node) => import("./notebook/connection.js").Connection | undefined} connectionFor
   */
  constructor(mimeType, connectionFor) {
    super();
    this.#draw = KINDS[mimeType];
    this.#mimeType = mimeType;
    this.#connectionFor = connectionFor;
    this.node.classList.add("irefine-live");
    // Stop the notebook from treating arrows, Enter and letters as its own shortcuts.
    this.node.addEventListener("keydown", (event) => {
      const runsCell = event.shiftKey && event.key === "Enter";
      if (!event.ctrlKey && !event.metaKey && !runsCell) event.stopPropagation();
    });
  }

  /** @param {import("@jupyterlab/rendermime").IRenderMime.IMimeModel} model */
  async renderModel(model) {
    const saved = /** @type {import("./types.js").Message} */ (model.data[this.#mimeType]);
    const json = model.trusted ? saved : withoutCode(saved);
    this.#view?.dispose();
    this.#view = new View(json, (view) => this.#draw(view, json));
    this.node.replaceChildren(this.#view.node);
    this.#observer.disconnect();
    this.#observer.observe(this.node);
  }

  /** @override */
  dispose() {
    this.#observer.disconnect();
    this.#view?.dispose();
    super.dispose();
  }
}

/**
 * Removes the expression from an untrusted output. A view may rerun the call that made it, and an
 * expression can be Python, which must not run from someone else's file without being seen.
 * @param {import("./types.js").Message} json
 */
function withoutCode(json) {
  const call = json.origin?.call;
  return call ? { ...json, origin: { ...json.origin, call: { ...call, expression: null } } } : json;
}
