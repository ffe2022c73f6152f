/** @import { ISharedCell } from "@jupyter/ydoc" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { CellChange } from "../types.js" */

/** Makes the changes that the kernel has worked out for a click in the notebook's code cells. */
export class CellEditor {
  #panel;
  /**
   * Deleted cells, so that a redo brings back their outputs and their place among Markdown cells.
   * @type {Map<string, { json: ReturnType<ISharedCell["toJSON"]>, previous: string | undefined }>}
   */
  #deleted = new Map();

  /** @param {NotebookPanel} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  /**
   * Makes all the changes, or none if the user has meanwhile edited one of their cells.
   * @param {CellChange[]} changes
   * @param {{ undoable: boolean }} options whether Jupyter's own undo should take them back
   * @returns {CellChange[]} the changes that take these back, apart from moves
   */
  apply(changes, { undoable }) {
    if (!this.#fits(changes)) {
      throw new Error(
        "Cannot change the notebook: a cell was edited at the same moment. Check the table, and try again.",
      );
    }
    const inverse = changes.map(({ id, was, source }) => ({
      id,
      was: source,
      source: was,
      after: source === null ? this.#codeCellAbove(this.#indexOf(id)) : null,
    }));
    const { sharedModel } = this.#model;
    // Otherwise Jupyter's undo would treat clicks in quick succession as one.
    /** @type {any} */ (sharedModel).undoManager?.stopCapturing();
    // The model's list of cells is renewed only when a transaction ends, so each change has its own.
    for (const change of changes) sharedModel.transact(() => this.#change(change), undoable);
    changes.forEach((change) => this.#showOutputs(change));
    return inverse;
  }

  get #model() {
    return /** @type {NonNullable<NotebookPanel["model"]>} */ (this.#panel.model);
  }

  get #cells() {
    return this.#model.sharedModel.cells;
  }

  /** @param {string | undefined} id */
  #indexOf(id) {
    return this.#cells.findIndex((cell) => cell.getId() === id);
  }

  /** @param {CellChange[]} changes */
  #fits(changes) {
    const sources = new Map(this.#cells.map((cell) => [cell.getId(), cell.getSource()]));
    return changes.every(
      ({ id, was, after }) =>
        sources.get(id) === (was ?? undefined) &&
        (!after || sources.has(after) || changes.some((other) => other.id === after)),
    );
  }

  /** @param {CellChange} change */
  #change({ id, was, source, after }) {
    const { sharedModel } = this.#model;
    const index = this.#indexOf(id);
    if (source === null) {
      const previous = this.#cells[index - 1]?.getId();
      this.#deleted.set(id, { json: this.#cells[index].toJSON(), previous });
      sharedModel.deleteCell(index);
    } else if (was === null) {
      const old = this.#deleted.get(id);
      this.#deleted.delete(id);
      const oldPlace = this.#indexOf(old?.previous) + 1;
      const isFree = oldPlace > 0 && this.#codeCellAbove(oldPlace) === after;
      sharedModel.insertCell(isFree ? oldPlace : this.#indexBelow(after), {
        cell_type: "code",
        metadata: { trusted: true },
        ...old?.json,
        id,
        source,
      });
    } else {
      if (source !== was) this.#cells[index].setSource(source);
      if (after !== null) {
        const target = this.#indexBelow(after);
        sharedModel.moveCell(index, target > index ? target - 1 : target);
      }
    }
  }

  /**
   * A cell that has gained a line gains a line of output. Any other old output would mislead.
   * @param {CellChange} change
   */
  #showOutputs({ id, was, source, outputs = [] }) {
    if (source === null || source === was || (was === null && outputs.length === 0)) return;
    const model = [...this.#model.cells].find((cell) => cell.id === id);
    const shown = /** @type {import("@jupyterlab/cells").ICodeCellModel} */ (model).outputs;
    const hasGrown = was !== null && source.startsWith(`${was}\n`);
    if (!hasGrown) shown.clear();
    for (const bundle of outputs) {
      const data = hasGrown ? { "text/plain": bundle["text/plain"].split("\n")[0] } : bundle;
      shown.add({ output_type: "display_data", data, metadata: {} });
    }
  }

  /** @param {string | null | undefined} id a code cell's, or empty for the top of the code */
  #indexBelow(id) {
    if (id) return this.#indexOf(id) + 1;
    const first = this.#cells.findIndex((cell) => cell.cell_type === "code");
    return first < 0 ? this.#cells.length : first;
  }

  /** @param {number} index */
  #codeCellAbove(index) {
    const code = this.#cells.slice(0, index).filter((cell) => cell.cell_type === "code");
    return code.at(-1)?.getId() ?? "";
  }
}
