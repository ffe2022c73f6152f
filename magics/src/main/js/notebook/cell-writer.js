import { CodeCell } from "../lab.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Answer, Message } from "../types.js" */
/** @typedef {InstanceType<typeof CodeCell>} Code */

/** Inserts the cells that the kernel wrote for a click into the notebook, and runs them. */
export class CellWriter {
  #panel;
  #beforeRun;
  /** @type {{ cell: Code, source: string } | undefined} */
  #facetCell;

  /**
   * @param {NotebookPanel} panel
   * @param {() => void} beforeRun
   */
  constructor(panel, beforeRun) {
    this.#panel = panel;
    this.#beforeRun = beforeRun;
  }

  /**
   * The id of the cell written for the last facet click. Later facet clicks may rewrite that cell,
   * unless the user has edited it.
   */
  get facetCell() {
    const { cell, source } = this.#facetCell ?? {};
    return cell && !cell.isDisposed && cell.model.sharedModel.getSource() === source
      ? cell.model.id
      : null;
  }

  /**
   * A click that fails leaves no cell behind, since that would stop Run All.
   * @param {Answer} answer
   * @param {boolean} isFacetCell
   * @returns {Promise<Message[]>} what the cells displayed
   */
  async write({ cells: sources, after, replaces }, isFacetCell) {
    const old = replaces ? this.#facetCell : undefined;
    const cells = sources.map((source, i) => {
      const cell = i === 0 && old ? old.cell : this.#insertBelow(after);
      cell.model.sharedModel.setSource(source);
      after = cell.model.id;
      return cell;
    });
    try {
      for (const cell of cells) await this.#run(cell, isFacetCell);
    } catch (error) {
      old?.cell.model.sharedModel.setSource(old.source);
      for (const cell of cells.reverse())
        await (cell === old?.cell ? this.#run(cell, true) : this.#remove(cell));
      throw error;
    }
    if (old && cells.length === 0) await this.#remove(old.cell);
    if (isFacetCell && (old || cells.length > 0)) {
      this.#facetCell = cells.length === 1 ? { cell: cells[0], source: sources[0] } : undefined;
    }
    return cells.flatMap(messages);
  }

  /** @param {string | null} id */
  #insertBelow(id) {
    const notebook = this.#panel.content;
    const index =
      notebook.widgets.findIndex((cell) => cell.model.id === id) + 1 || notebook.widgets.length;
    notebook.model?.sharedModel.insertCell(index, {
      cell_type: "code",
      metadata: { trusted: true },
    });
    return /** @type {Code} */ (notebook.widgets[index]);
  }

  /**
   * @param {Code} cell
   * @param {boolean} withoutOutput whether to drop its output, as a copy of the facets that are on show
   */
  async #run(cell, withoutOutput) {
    this.#beforeRun();
    cell.model.clearExecution();
    const reply = withoutOutput
      ? this.#request(cell, { code: cell.model.sharedModel.getSource() })
      : CodeCell.execute(cell, this.#panel.sessionContext);
    const content = (await reply)?.content;
    if (content?.status !== "ok") {
      throw new Error(
        content?.status === "error"
          ? content.evalue
          : "Cannot run the cell: one before it failed. Try again.",
      );
    }

    cell.model.executionCount = content.execution_count;
  }

  /**
   * @param {Code} cell
   * @param {{ code: string, silent?: boolean }} content
   */
  #request(cell, content) {
    return this.#panel.sessionContext.session?.kernel?.requestExecute(content, true, {
      cellId: cell.model.id,
    }).done;
  }

  /**
   * Removes a cell. It is first run empty, which makes the kernel undo what the cell did.
   * @param {Code} cell
   */
  async #remove(cell) {
    await this.#request(cell, { code: "", silent: true });
    const index = this.#panel.content.widgets.indexOf(cell);
    if (index >= 0) this.#panel.model?.sharedModel.deleteCell(index);
  }
}

/**
 * @param {Code} cell
 * @returns {Message[]}
 */
function messages(cell) {
  return cell.model.outputs
    .toJSON()
    .flatMap((output) => Object.entries(output.data ?? {}))
    .filter(([type]) => type.startsWith("application/vnd.irefine."))
    .map(([, json]) => /** @type {Message} */ (json));
}
