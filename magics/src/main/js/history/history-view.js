import { LiveTable } from "../table/live-table.js";
import { Workbench } from "../table/workbench.js";
import { h } from "../widgets/dom.js";
import { StepList } from "./list.js";

/** The output of %history. Clicking a step shows the table after that step below it. */
export class HistoryView {
  node;
  #view;
  #steps;
  /** @type {LiveTable | undefined} */
  #table;

  /**
   * @param {import("../notebook/view.js").View} view
   * @param {import("../types.js").History} saved
   */
  constructor(view, saved) {
    this.#view = view;
    this.#steps = new StepList(view, saved.origin?.call ?? { magic: "history" }, (step) =>
      this.#visit(step),
    );
    this.#steps.show(saved);
    this.#steps.onShow = (history) => view.setHeading(history);
    this.node = h("div", {}, this.#steps.node);
  }

  /** @param {number | undefined} step */
  async #visit(step) {
    if (!this.#table) {
      const wanted = { rows: Workbench.PAGE_ROWS, step: step?.toString() };
      const title = h("div.ir-headline.ir-toolbar");
      this.#table = new LiveTable(
        this.#view,
        await this.#view.look({ at: "page", offset: 0, ...wanted }),
        wanted,
      );
      this.#table.onShow = (page) => {
        title.textContent = page.step === 0 ? "As loaded" : `After step ${page.step}`;
        this.#steps.mark(page.step);
      };
      this.node.append(title, this.#table.node);
    }
    await this.#table.visit(step);
  }
}
