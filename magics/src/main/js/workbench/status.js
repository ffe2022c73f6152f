import { components } from "../lab.js";
import { button, h, iconButton, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";

/** @import { Child } from "../widgets/dom.js" */

/** The lines under the grid: what the last click did or why it failed, and standing warnings. */
export class Status {
  #result = h("div.ir-result", { role: "status" });
  #progress = h("div.ir-muted");
  #warnings = h("div");
  node = h("div.ir-status", {}, this.#warnings, this.#progress, this.#result);

  /** @param {import("./view.js").View} view */
  constructor(view) {
    view.failed.connect((_, error) => {
      /** @type {Record<string, () => unknown>} What else the user could do, by its label. */
      const remedies = Reflect.get(error, "remedies") ?? {};
      this.#show([
        warning(error.message, "error"),
        ...Object.entries(remedies).map(([label, run]) =>
          button(label, () => view.attempt(run), { class: "ir-primary" }),
        ),
      ]);
    });
    view.reported.connect((_, messages) =>
      this.#show(messages.filter((message) => !("facets" in message)).flatMap(messageLines)),
    );
    view.updated.connect(() =>
      redraw(
        this.#warnings,
        (view.page.warnings ?? []).map((text) => warning(text)),
      ),
    );
  }

  /** @param {string} text */
  progress(text) {
    this.#progress.textContent = text;
  }

  /** @param {Child[]} lines */
  #show(lines) {
    const content = [
      h("div.ir-grow", {}, lines),
      iconButton(components.closeIcon, "Dismiss", () => this.#show([])),
    ];
    redraw(this.#result, lines.some(Boolean) ? content : []);
  }
}
