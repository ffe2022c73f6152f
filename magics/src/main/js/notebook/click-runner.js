import { CellEditor } from "./cell-editor.js";
import { runCell } from "./run-cell.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Answer, CellChange, Click } from "../types.js" */
/**
 * @typedef {object} KernelLink
 * @property {(request: Record<string, unknown>) => Promise<Answer>} ask
 * @property {() => void} reportCells
 * @property {(line: string) => void} onProgress
 */

/** Asks the kernel what a click does to the notebook, edits the cells, and runs the new ones. */
export class ClickRunner {
  #panel;
  #kernel;
  #editor;

  /**
   * @param {NotebookPanel} panel
   * @param {KernelLink} kernel
   */
  constructor(panel, kernel) {
    this.#panel = panel;
    this.#kernel = kernel;
    this.#editor = new CellEditor(panel);
  }

  /**
   * @param {Click} click
   * @param {() => Record<string, unknown>} look the request for the views that show its result
   */
  async carryOut(click, look) {
    const answer = await this.#kernel.ask({ ...look(), click });
    const { changes, run, messages } = answer;
    const inverse = this.#editor.apply(changes, { undoable: click.on !== "facets" });
    if (run.length === 0) return { answer, messages };
    /** @type {Promise<Answer> | undefined} */
    let views;
    // Asking right behind the last cell lets the kernel work while the page draws the cell's output.
    const askEarly = () => void (views = this.#kernel.ask(look())).catch(() => undefined);
    // An undo or a redo names a cell only where it has left the kernel to catch up.
    if (click.on === "undo" || click.on === "redo") await this.catchUp();
    else messages.unshift(...(await this.#runNew(run, inverse, askEarly)));
    return { answer: await (views ?? this.#kernel.ask(look())), messages };
  }

  /** Has the kernel replay what it can, and runs each cell that it cannot. */
  async catchUp() {
    for (let last = ""; ;) {
      const { changes, run, outOfDate } = await this.#kernel.ask({ catchUp: true });
      this.#editor.apply(changes, { undoable: true });
      if (run.length === 0) return;
      if (run[0] === last)
        throw new Error(`Cannot update the table. ${outOfDate.join(" ")} Correct that cell.`);
      await this.#run((last = run[0]));
    }
  }

  /**
   * A new cell that fails is taken out again, since it would stop Run All.
   * @param {string[]} ids
   * @param {CellChange[]} inverse
   * @param {() => void} onLastSent
   */
  async #runNew(ids, inverse, onLastSent) {
    const messages = [];
    try {
      for (const id of ids)
        messages.push(...(await this.#run(id, id === ids.at(-1) ? onLastSent : undefined)));
    } catch (error) {
      this.#editor.apply(inverse, { undoable: true });
      if (messages.length > 0) await this.#kernel.ask({ catchUp: true });
      throw error;
    }
    return messages;
  }

  /**
   * @param {string} id
   * @param {() => void} [onSent]
   */
  #run(id, onSent) {
    this.#kernel.reportCells();
    return runCell(this.#panel, id, this.#kernel.onProgress, onSent);
  }
}
