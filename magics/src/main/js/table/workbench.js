import { FacetPanel } from "../facets/panel.js";
import { StepList } from "../history/list.js";
import { components } from "../lab.js";
import { button, h, icon, iconButton, keyed, redraw } from "../widgets/dom.js";
import { openMenu } from "../widgets/menu.js";
import { warning } from "../widgets/message.js";
import { LiveTable } from "./live-table.js";
import { tableMenu } from "./table-menu.js";

/** @import { Page } from "../types.js" */

/** The full live table: a toolbar, the open facets at the side, and the history below. */
export class Workbench {
  static PAGE_ROWS = 10;

  node;
  #view;
  #table;
  #steps;
  #toolbar = h("div.ir-bar.ir-toolbar", { role: "group", "aria-label": "Table" });
  #warnings = h("div");

  /**
   * @param {import("../notebook/view.js").View} view
   * @param {Page} page
   */
  constructor(view, page) {
    const given = (/** @type {string} */ name) =>
      page.origin?.call?.options
        ?.find((option) => option[0] === name)
        ?.slice(1)
        .map(String);
    this.#view = view;
    this.#table = new LiveTable(view, page, {
      rows: Number(given("--rows")?.[0] ?? Workbench.PAGE_ROWS),
      step: given("--at")?.[0],
      columns: given("--columns"),
    });
    this.#table.onShow = (next) => {
      // The heading from %show goes out of date with the page, while that from %load stays true.
      if (page.origin?.call) view.setHeading({});
      this.#show(next);
    };
    this.#steps = new StepList(view, { magic: "history" }, (step) => this.#table.visit(step));
    this.#steps.node.hidden = true;
    const facets = new FacetPanel(view, () => true);
    facets.node.classList.add("ir-side");
    this.node = h(
      "div",
      {},
      this.#toolbar,
      this.#warnings,
      h("div.ir-bench", {}, facets.node, h("div.ir-main", {}, this.#table.node, this.#steps.node)),
    );
    this.#drawToolbar(page);
  }

  /** @param {Page} page */
  #show(page) {
    redraw(
      this.#warnings,
      (page.warnings ?? []).map((text) => warning(text)),
    );
    this.#steps.mark(page.step);
    this.#drawToolbar(page);
  }

  /** @param {Page} page */
  #drawToolbar({ mode, recordStarts, step, position, steps, selects }) {
    const view = this.#view;
    const current = mode ?? (recordStarts?.length ? "records" : "rows");
    const facets = (/** @type {object} */ click) => () =>
      view.attempt(() => view.click({ on: "facets", ...click }));
    const travel = (/** @type {string} */ magic) => () => view.attempt(() => view.run({ magic }));
    const modeButton = (/** @type {string} */ label) =>
      button(label, facets({ do: "mode", mode: label.toLowerCase() }), {
        "aria-pressed": current === label.toLowerCase(),
      });
    redraw(this.#toolbar, [
      button(["Table", icon(components.caretDownEmptyThinIcon)], () => this.#openMenu(), {
        "aria-haspopup": "menu",
        "data-key": "menu",
      }),
      h(
        "span.ir-segments",
        { role: "group", "aria-label": "Mode" },
        modeButton("Rows"),
        modeButton("Records"),
      ),
      iconButton(components.undoIcon, "Undo", travel("undo"), { "aria-disabled": position === 0 }),
      iconButton(components.redoIcon, "Redo", travel("redo"), {
        "aria-disabled": steps !== undefined && position === steps,
      }),
      button("History", () => this.#toggleHistory(), { "aria-pressed": !this.#steps.node.hidden }),
      selects && button("Clear the selection", facets({ do: "clear-all" }), { class: "ir-link" }),
      this.#table.isPast &&
        h(
          "span.ir-past",
          {},
          step === 0 ? "As loaded" : `After step ${step}`,
          button("Back to the present", () => this.#table.visit(undefined), { class: "ir-link" }),
        ),
    ]);
  }

  #openMenu() {
    this.#view.attempt(async () => {
      await this.#view.ensureCurrent();
      openMenu(this.#view, keyed(this.#toolbar, "menu"), tableMenu(this.#view, this.#table.page));
    });
  }

  #toggleHistory() {
    this.#steps.node.hidden = !this.#steps.node.hidden;
    this.#drawToolbar(this.#table.page);
    this.#view.attempt(() => this.#view.refresh());
  }
}
