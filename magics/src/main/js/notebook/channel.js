/** @import { ICodeCellModel } from "@jupyterlab/cells" */
/** @import { INotebookModel } from "@jupyterlab/notebook" */
/** @import { Kernel } from "@jupyterlab/services" */
/** @import { Answer } from "../types.js" */

const TARGET = "irefine";

/**
 * The comm between a notebook and its kernel. It opens when first used, and again after a restart.
 * A message carries the notebook's cells whenever the kernel may not have them.
 */
export class Channel {
  #kernel;
  #model;
  /** @type {Kernel.IComm | undefined} */
  #comm;
  #sentCells = "";

  /**
   * @param {Kernel.IKernelConnection} kernel
   * @param {INotebookModel} model
   */
  constructor(kernel, model) {
    this.#kernel = kernel;
    this.#model = model;
  }

  /** Whether the kernel has been told the cells as they are now. */
  get isCurrent() {
    return this.#comm?.isDisposed === false && JSON.stringify(this.#cells()) === this.#sentCells;
  }

  /**
   * Sends at once, so the message arrives before any cell that is run next.
   * @param {Record<string, any>} request
   * @returns {Promise<Answer>}
   */
  async ask(request) {
    const report = this.isCurrent ? {} : this.#report();
    if (!this.#comm || this.#comm.isDisposed) {
      this.#comm = this.#kernel.createComm(TARGET);
      this.#comm.open();
    }
    // The kernel edits its copy of the cells for these, and the notebook may not follow.
    if (request.click || request.catchUp) this.#sentCells = "";
    const future = this.#comm.send({ ...request, ...report });
    /** @type {any} */
    let answer = {
      error: "Cannot reach the table: the kernel has stopped or restarted. Use Run All.",
    };
    future.onIOPub = (message) => {
      if (message.header.msg_type === "comm_msg" && "data" in message.content)
        answer = message.content.data;
    };
    await future.done.catch(() => undefined);
    if (answer.error) {
      this.#sentCells = "";
      throw Object.assign(new Error(answer.error), { dependents: answer.dependents });
    }
    this.#keep(answer.referents);
    return answer;
  }

  #report() {
    const cells = this.#cells();
    this.#sentCells = JSON.stringify(cells);
    return { cells, referents: this.#referents() };
  }

  #cells() {
    return [...this.#model.cells]
      .filter((cell) => cell.type === "code")
      .map((cell) => ({
        id: cell.id,
        source: cell.sharedModel.getSource(),
        hasRun: hasRun(/** @type {ICodeCellModel} */ (cell)),
      }));
  }

  #referents() {
    return this.#model.getMetadata(TARGET)?.referents ?? [];
  }

  /**
   * Stores what typed numbers of steps and rows stand for, since a new kernel could not tell.
   * @param {unknown[]} referents
   */
  #keep(referents) {
    if (JSON.stringify(referents) === JSON.stringify(this.#referents())) return;
    if (referents.length > 0) this.#model.setMetadata(TARGET, { referents });
    else this.#model.deleteMetadata(TARGET);
  }
}

/** @param {ICodeCellModel} cell */
function hasRun({ executionCount, outputs }) {
  const last = outputs.length > 0 ? outputs.get(outputs.length - 1) : undefined;
  return executionCount !== null && last?.type !== "error";
}
