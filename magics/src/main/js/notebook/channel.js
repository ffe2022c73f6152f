/** @import { Kernel } from "@jupyterlab/services" */
/** @import { Answer } from "../types.js" */

const TARGET = "irefine";

/** The comm to one kernel. It opens when first used, and again after a restart. */
export class Channel {
  #kernel;
  /** @type {Kernel.IComm | undefined} */
  #comm;
  #sentCells = "";

  /** @param {Kernel.IKernelConnection} kernel */
  constructor(kernel) {
    this.#kernel = kernel;
  }

  /**
   * Reports the notebook's cells. It sends at once, so they arrive before the next cell is run.
   * @param {{ id: string, source: string }[]} cells
   */
  sendCells(cells) {
    this.#open();
    const json = JSON.stringify(cells);
    if (json !== this.#sentCells) {
      this.#sentCells = json;
      this.ask({ cells }).catch(() => (this.#sentCells = ""));
    }
  }

  /**
   * @param {Record<string, any>} request
   * @returns {Promise<Answer>}
   */
  async ask(request) {
    const future = this.#open().send(request);
    /** @type {any} */
    let answer = {
      error: "Cannot reach the table: the kernel has stopped or restarted. Use Run All.",
    };
    future.onIOPub = (message) => {
      if (message.header.msg_type === "comm_msg" && "data" in message.content)
        answer = message.content.data;
    };
    await future.done.catch(() => undefined);
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  #open() {
    if (!this.#comm || this.#comm.isDisposed) {
      this.#comm = this.#kernel.createComm(TARGET);
      this.#comm.open();
      this.#sentCells = "";
    }
    return this.#comm;
  }
}
