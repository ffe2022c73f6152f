import { dialogButton } from "../widgets/dialog.js";
import { h, redraw } from "../widgets/dom.js";
import { warning } from "../widgets/message.js";
import { has, operand, withOption } from "./call.js";
import { rowChoice } from "./rows.js";

/** @import { Editing, Form } from "./form.js" */

/** The foot of the dialog, which runs the call and shows why if that fails. */
export class Footer {
  node;
  #editing;
  #form;
  #close;
  #notice = h("div.ir-notice");
  #apply;

  /**
   * @param {Editing} editing
   * @param {Form} form
   * @param {() => void} close
   */
  constructor(editing, form, close) {
    this.#editing = editing;
    this.#form = form;
    this.#close = close;
    this.#apply = dialogButton(editing.step ? "Apply" : (form.action ?? "Apply"), "accept");
    const touchesRows =
      form.rows !== false && (editing.takes("--selected") || editing.takes("--label"));
    const rows = touchesRows ? rowChoice(editing) : h("div.ir-row-choice");
    const buttons = [dialogButton("Cancel", "reject", close), this.#apply];
    this.node = h("footer", {}, this.#notice, h("div.ir-actions", {}, rows, buttons));
    editing.on("change", () => this.#notice.replaceChildren());
  }

  async submit(mayReplaceFile = false) {
    if (this.#apply.disabled) return;
    const editing = this.#editing;
    const path = operand(editing.written);
    this.#setBusy(true);
    try {
      const mustAsk = this.#form.writesFile && path && !mayReplaceFile;
      if (mustAsk && (await editing.look({ at: "file", path })).foreign) {
        this.#askToReplace(path);
      } else {
        await this.#run();
        editing.emit("apply");
        this.#close();
      }
    } catch (error) {
      await this.#catchUp();
      redraw(this.#notice, [warning(/** @type {Error} */ (error).message, "error")]);
    } finally {
      this.#setBusy(false);
    }
  }

  #run() {
    const { view, written, step, signature, isSelected } = this.#editing;
    const more = { everyRow: !isSelected, revision: signature.revision, replaces: step };
    // For a new step the kernel adds --selected itself, with a comment on which rows those are.
    const call =
      step || has(written, "--where") ? written : withOption(written, "--selected", null);
    return this.#form.submit?.(call, view, more) ?? view.run(call, more);
  }

  /** The table may have changed since the dialog opened. Shows it as it is, for a second try. */
  async #catchUp() {
    const editing = this.#editing;
    // A step's number may now mean another step, so its dialog is not renewed.
    if (editing.step) return;
    const look = editing.look({ at: "form", magic: editing.call.magic });
    editing.signature = await look.catch(() => editing.signature);
    const selects = editing.isSelected && editing.signature.table?.selects;
    editing.change(withOption(editing.call, "--selected", selects ? [] : null));
  }

  /** @param {string} path */
  #askToReplace(path) {
    const keep = dialogButton("Keep it", "reject", () => {
      this.#notice.replaceChildren();
      this.node.closest("form")?.querySelector("input")?.select();
    });
    const question = `${path} already exists, and this notebook did not write it. Replace it?`;
    const replace = dialogButton("Replace", "warn", () => this.submit(true));
    redraw(this.#notice, [
      h(
        "div.ir-warning.ir-actions",
        { role: "alert" },
        h("span.ir-grow", {}, question),
        keep,
        replace,
      ),
    ]);
    keep.focus();
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#apply.disabled = busy;
    this.node.ariaBusy = String(busy);
  }
}
