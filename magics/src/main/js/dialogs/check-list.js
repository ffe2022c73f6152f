import { dialogButton, openDialog } from "../widgets/dialog.js";
import { checkbox, h, redraw } from "../widgets/dom.js";
import { warning } from "../widgets/message.js";

/**
 * Lists the checks that the table meets, and writes the ticked ones into the notebook as one cell.
 * @param {import("./form.js").Table} view
 */
export async function openCheckList(view) {
  /** @type {{ cell: string, revision: number }} */
  const { cell, revision } = await view.look({ at: "magic", magic: "checks" });
  const lines = cell.split("\n");
  const ticked = new Set(lines);
  const notice = h("div.ir-notice");
  const write = async () => {
    try {
      await view.click({ on: "checks", lines: [...ticked], revision });
      dialog.close();
    } catch (error) {
      redraw(notice, [warning(/** @type {Error} */ (error).message, "error")]);
    }
  };
  const accept = dialogButton("Write the checks", "accept", write);
  const tick = (/** @type {string} */ line) =>
    checkbox(
      h("code", {}, line),
      true,
      (on) => {
        ticked[on ? "add" : "delete"](line);
        accept.disabled = ticked.size === 0;
      },
      line,
    );
  const cancel = dialogButton("Cancel", "reject", () => dialog.close());
  const dialog = openDialog("Checks that this table meets", [
    h(
      "div.ir-fields.ir-check-list",
      {},
      h(
        "p.ir-muted",
        {},
        "They stop a later run whose file differs. Untick any that are too strict.",
      ),
      lines.map((line) => h("div", {}, tick(line))),
    ),
    h("footer", {}, notice, h("div.ir-actions", {}, h("div.ir-rows"), cancel, accept)),
  ]);
}
