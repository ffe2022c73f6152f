import { StepList } from "../history/list.js";
import { Widget } from "../lab.js";
import { h } from "../widgets/dom.js";
import { messageLines } from "../widgets/message.js";
import { clustersOutput } from "./clusters.js";
import { tableOutput } from "./table.js";

/**
 * How an output reaches its project. Each throws if the output is outside a notebook.
 * @typedef {object} Host
 * @property {() => import("../workbench/view.js").View} view
 * @property {() => void} openWorkbench
 */

/** @type {Record<string, (json: any, host: Host) => import("../widgets/dom.js").Child[]>} */
const KINDS = {
  "application/vnd.irefine.table+json": tableOutput,
  "application/vnd.irefine.clusters+json": clustersOutput,
  "application/vnd.irefine.history+json": (json) => {
    const steps = new StepList();
    steps.show(json);
    return [...messageLines(json), steps.node];
  },
};

export const MIME_TYPES = Object.keys(KINDS);

/** One output of a cell: a record of what the cell showed when it ran. */
export class Output extends Widget {
  #mimeType;
  #hostOf;

  /**
   * @param {string} mimeType
   * @param {(node: Node, project: string) => Host} hostOf
   */
  constructor(mimeType, hostOf) {
    super();
    this.#mimeType = mimeType;
    this.#hostOf = hostOf;
    this.node.classList.add("irefine-live");
    // Stop the notebook from treating arrows, Enter and letters as its own shortcuts.
    this.node.addEventListener("keydown", (event) => {
      const runsCell = event.shiftKey && event.key === "Enter";
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !runsCell) event.stopPropagation();
    });
  }

  /** @param {import("@jupyterlab/rendermime").IRenderMime.IMimeModel} model */
  async renderModel(model) {
    const saved = /** @type {import("../types.js").Message} */ (model.data[this.#mimeType]);
    const json = model.trusted ? saved : withoutCode(saved);
    const host = this.#hostOf(this.node, json.origin?.project ?? "");
    this.node.replaceChildren(h("div.ir-output", {}, KINDS[this.#mimeType](json, host)));
  }
}

/**
 * Removes the expression from an untrusted output. A button may rerun the call that made it, and an
 * expression can be Python, which must not run from someone else's file without being seen.
 * @param {import("../types.js").Message} json
 */
function withoutCode(json) {
  const call = json.origin?.call;
  return call ? { ...json, origin: { ...json.origin, call: { ...call, expression: null } } } : json;
}
