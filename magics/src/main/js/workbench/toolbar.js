import { sortedViewItems } from "../grid/view-sort.js";
import { components } from "../lab.js";
import { tableMenu } from "../menus/table-menu.js";
import { button, h, icon, iconButton, keyed, redraw } from "../widgets/dom.js";
import { openMenu } from "../widgets/menu.js";
import { count, number } from "../widgets/words.js";

/** @import { TableGrid } from "../grid/table-grid.js" */
/** @import { View } from "./view.js" */

let lists = 0;

/** The bar above the grid: the table's menu, its mode and size, undo and redo, and its sort. */
export class Toolbar {
  node;
  #view;
  #buttons = h("span.ir-bar.ir-grow");
  #columns = h("datalist", { id: `irefine-columns-${++lists}` });

  /**
   * @param {View} view
   * @param {TableGrid} grid
   */
  constructor(view, grid) {
    this.#view = view;
    /** @type {HTMLInputElement} */
    const goTo = h("input.ir-input.ir-go-to", {
      placeholder: "Go to…",
      title: "Type a column's name, or a row's position",
      "aria-label": "Go to row or column",
      list: this.#columns.id,
      onfocus: () =>
        redraw(
          this.#columns,
          view.page.columns.map((value) => h("option", { value })),
        ),
      onchange: () =>
        view.attempt(() => {
          if (goTo.value) grid.goTo(goTo.value);
          goTo.value = "";
        }),
    });
    this.node = h(
      "div.ir-bar.ir-toolbar",
      { role: "group", "aria-label": "Table" },
      this.#buttons,
      goTo,
      this.#columns,
    );
    view.updated.connect(() => this.#draw());
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !isTyping) {
      event.preventDefault();
      event.stopPropagation();
      keyed(this.#buttons, event.shiftKey ? "Redo" : "Undo")?.click();
    }
  }

  #draw() {
    const view = this.#view;
    const { mode, position, steps, selects } = view.page;
    const facets = (/** @type {object} */ click) => () =>
      view.attempt(() => view.click({ on: "facets", ...click }));
    // Quick presses each take the step that is last by then, so they send no revision.
    const travel = (/** @type {"undo" | "redo"} */ on) => () =>
      view.attempt(() => {
        view.step = undefined;
        return view.click({ on, revision: undefined });
      });
    const modeButton = (/** @type {string} */ label) =>
      button(label, facets({ do: "mode", mode: label.toLowerCase() }), {
        "aria-pressed": mode === label.toLowerCase(),
      });
    redraw(this.#buttons, [
      button(["Table", icon(components.caretDownEmptyThinIcon)], () => this.#openMenu(), {
        "aria-haspopup": "menu",
        "data-key": "menu",
      }),
      iconButton(components.undoIcon, "Undo", travel("undo"), { "aria-disabled": position === 0 }),
      iconButton(components.redoIcon, "Redo", travel("redo"), {
        "aria-disabled": position === steps && view.connection.redo[0]?.project !== view.project,
      }),
      h(
        "span.ir-segments",
        { role: "group", "aria-label": "Mode" },
        modeButton("Rows"),
        modeButton("Records"),
      ),
      h("span.ir-size", { "aria-live": "polite" }, size(view.page)),
      selects && button("Clear the selection", facets({ do: "clear-all" }), { class: "ir-link" }),
      view.sort.length > 0 &&
        button(["Sorted view", icon(components.caretDownEmptyThinIcon)], () => this.#openSort(), {
          class: "ir-chip",
          title: `Sorted by ${view.sort.map(({ column }) => column).join(", ")}, for viewing only`,
          "aria-haspopup": "menu",
          "data-key": "sort",
        }),
    ]);
  }

  #openMenu() {
    const view = this.#view;
    openMenu(view, keyed(this.#buttons, "menu"), tableMenu(view, view.page));
  }

  #openSort() {
    openMenu(this.#view, keyed(this.#buttons, "sort"), sortedViewItems(this.#view));
  }
}

/** @param {View["page"]} page */
function size({ columns, selects, records, ...rows }) {
  const { matching, total } = records ?? rows;
  const units = count(total, records ? "record" : "row");
  const rest = [records && count(rows.matching, "row"), count(columns.length, "column")];
  return [
    h("b", {}, selects ? `${number(matching)} of ${units}` : units),
    h("span.ir-muted", {}, ["", ...rest.filter(Boolean)].join(", ")),
  ];
}
