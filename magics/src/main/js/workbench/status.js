import { components } from "../lab.js";
import { button, h, iconButton, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";

/** The lines under the grid: what the last click did or why it failed, and standing warnings. */
export class Status {
  #warnings = h("div");
  #progress = h("div.ir-muted");
  #result = h("div.ir-result", { role: "status" });
  // Apart from the result, so that the success of a later quick click does not hide a failure.
  #failure = h("div.ir-result");
  node = h("div.ir-status", {}, this.#failure, this.#progress, this.#result, this.#warnings);

  /** @param {import("./view.js").View} view */
  constructor(view) {
    let { revision } = view;
    view.failed.connect((_, error) => {
      /** @type {Record<string, () => unknown>} What else the user could do, by its label. */
      const remedies = (error && Reflect.get(error, "remedies")) ?? {};
      show(this.#failure, [
        error && warning(error.message, "error"),
        ...Object.entries(remedies).map(([label, run]) =>
          button(label, () => view.attempt(run), { class: "ir-primary" }),
        ),
      ]);
      if (error) show(this.#result, []);
    });
    view.reported.connect((_, messages) =>
      show(
        this.#result,
        messages.filter((message) => !("facets" in message)).flatMap(messageLines),
      ),
    );
    view.updated.connect(() => {
      if (view.revision !== revision) show(this.#result, []);
      ({ revision } = view);
      redraw(
        this.#warnings,
        (view.page.warnings ?? []).map((text) => warning(text)),
      );
    });
  }

  /** @param {string} text */
  progress(text) {
    this.#progress.textContent = text;
  }
}

/**
 * @param {HTMLElement} place
 * @param {import("../widgets/dom.js").Child[]} lines
 */
function show(place, lines) {
  const dismiss = iconButton(components.closeIcon, "Dismiss", () => show(place, []));
  redraw(place, lines.some(Boolean) ? [h("div.ir-grow", {}, lines), dismiss] : []);
}
