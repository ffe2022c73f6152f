import { CodeCell } from "../lab.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Message } from "../types.js" */
/** @typedef {InstanceType<typeof CodeCell>} Code */

const PROGRESS = "application/vnd.irefine.progress+json";

/**
 * Runs a cell without taking the focus, and rejects with its error if it fails.
 * @param {NotebookPanel} panel
 * @param {string} id
 * @param {(line: string) => void} onProgress
 * @param {() => void} [onSent] called if the request has left at once, as it normally does
 * @returns {Promise<Message[]>} what it displayed
 */
export async function runCell(panel, id, onProgress, onSent) {
  const notebook = panel.content;
  const index = notebook.widgets.findIndex((cell) => cell.model.id === id);
  if (index < 0) throw new Error("Cannot run the cell: it has been deleted. Try again.");
  const cell = /** @type {Code} */ (notebook.widgets[index]);
  const { outputs } = cell.model;
  const bundles = () =>
    outputs.toJSON().map((output) => /** @type {Record<string, any>} */ (output.data ?? {}));
  const report = () => onProgress(bundles().find((data) => PROGRESS in data)?.["text/plain"] ?? "");
  outputs.changed.connect(report);
  try {
    const earlier = cell.outputArea.future;
    const reply = CodeCell.execute(cell, panel.sessionContext);
    if (cell.outputArea.future && cell.outputArea.future !== earlier) onSent?.();
    const content = (await reply)?.content;
    if (content?.status !== "ok") {
      throw new Error(
        content?.status === "error"
          ? content.evalue
          : "Cannot run the cell: one before it failed. Try again.",
      );
    }
  } finally {
    outputs.changed.disconnect(report);
    onProgress("");
    // Unlike scrollToCell, this leaves the focus alone: the user may be typing in the workbench.
    if (notebook.mode === "command") notebook.scrollToItem(index, "smart").catch(() => undefined);
  }
  return bundles()
    .flatMap((data) => Object.entries(data))
    .filter(([type]) => type.startsWith("application/vnd.irefine.") && type !== PROGRESS)
    .map(([, json]) => json);
}
