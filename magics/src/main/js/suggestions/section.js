import { button, h, redraw } from "../widgets/dom.js";
import { count } from "../widgets/words.js";
import { suggestionItem } from "./item.js";

/** @import { Look } from "../types.js" */
/** @import { Suggestion } from "./item.js" */

export const SUGGESTIONS = "Suggestions";

/** Searching a larger table after every click would hold up the next click. */
const MAX_CELLS_UNASKED = 100_000;

/** The problems of the table, as a list and as a number in each column's header. */
export class SuggestionsSection {
  node = h("div.ir-suggestions");
  #view;
  /** @type {Suggestion[] | null} Null until the table has been searched. */
  #found = null;
  /** @type {number | undefined} The step of the history that they were found at. */
  #position;
  /** @type {Set<string>} The cells of those that the user has dismissed. */
  #dismissed = new Set();
  /** @type {string | undefined} The one column whose problems are listed. */
  #column;
  #applying = false;

  /** @param {import("../workbench/view.js").View} view */
  constructor(view) {
    this.#view = view;
    view.updated.connect(() => {
      const isOutdated = this.#isLarge() && view.page.position !== this.#position;
      if (isOutdated) this.#found = null;
      if (!this.#found) this.#draw();
    });
  }

  /** @returns {Look | null} */
  look() {
    return this.#isLarge() || this.#applying ? null : { at: "suggestions" };
  }

  /** @param {{ suggestions: Suggestion[] }} answer */
  show({ suggestions }) {
    this.#found = suggestions;
    this.#position = this.#view.page.position;
    this.#draw();
  }

  #isLarge() {
    const { total, columns } = this.#view.page;
    return total * columns.length > MAX_CELLS_UNASKED;
  }

  #draw() {
    const open = (this.#found ?? []).filter(({ cell }) => !this.#dismissed.has(cell));
    if (!open.some(({ column }) => column === this.#column)) this.#column = undefined;
    const listed = open.filter(
      ({ column }) => this.#column === undefined || column === this.#column,
    );
    const items = listed.map((suggestion) => suggestionItem(suggestion, this.#actions(suggestion)));
    const scrolled = this.node.querySelector("ul")?.scrollTop ?? 0;
    const list = h("ul.ir-scroller", {}, items);
    redraw(this.node, [this.#heading(listed), list]);
    list.scrollTop = scrolled;
    if (this.#found || this.#isLarge()) this.#mark(open);
  }

  /** @param {Suggestion[]} listed */
  #heading(listed) {
    const view = this.#view;
    if (!this.#found) {
      const search = () =>
        view.attempt(async () => this.show(await view.look({ at: "suggestions" })));
      return h(
        "header",
        {},
        this.#isLarge() ? button("Look for problems", search) : "Looking for problems…",
      );
    }
    const sure = listed.filter((suggestion) => suggestion.sure);
    const restore = () => {
      this.#dismissed.clear();
      this.#draw();
    };
    const scope = this.#column === undefined ? "" : ` for ${this.#column}`;
    return h(
      "header",
      {},
      h(
        "span",
        {},
        listed.length ? count(listed.length, "suggestion") + scope : "Nothing to suggest",
      ),
      scope && button("All columns", () => this.#narrow(undefined)),
      this.#found.some(({ cell }) => this.#dismissed.has(cell)) &&
        button("Show dismissed", restore),
      sure.length > 0 &&
        button("Apply the sure ones", () => this.#apply(sure), { class: "ir-primary" }),
    );
  }

  /** @param {Suggestion[]} open */
  #mark(open) {
    const marks = this.#view.page.columns.flatMap((column) => {
      const own = open.filter((suggestion) => suggestion.column === column).length;
      const title = `${count(own, "suggestion")} for ${column}`;
      return own ? [{ column, text: String(own), title, run: () => this.#narrow(column) }] : [];
    });
    this.#view.markColumns(SUGGESTIONS, marks);
  }

  /** @param {string | undefined} column */
  #narrow(column) {
    this.#column = column;
    this.#draw();
    this.#view.showSection(SUGGESTIONS);
  }

  /**
   * @param {Suggestion} suggestion
   * @returns {Record<string, () => unknown>}
   */
  #actions(suggestion) {
    const view = this.#view;
    const [call, ...later] = suggestion.calls.map((one) => ({ ...one, everyRow: true }));
    const Apply = () => this.#apply([suggestion]);
    const Dismiss = () => {
      this.#dismissed.add(suggestion.cell);
      this.#draw();
      return view.previewed?.text === suggestion.sentence && view.preview(null);
    };
    if (call.magic === "facet") {
      const select = () => view.attempt(() => view.click({ on: "facets", do: "open", ...call }));
      return { "Show rows": select, Dismiss };
    }
    const preview = { call: { ...call, later }, text: suggestion.sentence };
    return {
      Preview: () => view.preview({ ...preview, actions: { Apply, Dismiss } }),
      Apply,
      Dismiss,
    };
  }

  /**
   * They leave the list at once, so that a second click cannot apply them again.
   * @param {Suggestion[]} suggestions
   */
  #apply(suggestions) {
    const view = this.#view;
    const before = this.#found;
    return view.attempt(async () => {
      if (!view.previewed) view.requirePresent();
      this.#found = before?.filter((one) => !suggestions.includes(one)) ?? null;
      this.#draw();
      const calls = suggestions.flatMap((suggestion) => suggestion.calls);
      const messages = [];
      try {
        for (const call of calls) {
          this.#applying = call !== calls.at(-1);
          messages.push(...(await view.run(call, { everyRow: true })));
        }
        // Each step's result has replaced the one before, which may have had a warning.
        view.reported.emit(messages);
      } catch (error) {
        this.#found = before;
        this.#draw();
        throw error;
      } finally {
        this.#applying = false;
      }
    });
  }
}
