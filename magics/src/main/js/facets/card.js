import { components } from "../lab.js";
import { button, h, iconButton, redraw } from "../widgets/dom.js";
import { choices } from "./choices.js";
import { histogram } from "./histogram.js";
import { scatter } from "./scatter.js";
import { search } from "./search.js";

/** @import { Facet } from "../types.js" */
/** @typedef {{ node: HTMLElement, show(facet: Facet): void }} Body */

/** @type {Partial<Record<string, (card: Card) => Body>>} */
const BODIES = { text: choices, number: histogram, date: histogram, search, scatter };

/**
 * The body of a facet that has no script of its own, such as a plugin's.
 * @returns {Body}
 */
function lines() {
  const node = h("div");
  return {
    node,
    show: (facet) =>
      redraw(
        node,
        (facet.lines ?? []).map((line) => h("div", {}, line)),
      ),
  };
}

/** One facet: its title, the buttons that every type has, and the body of its own type. */
export class Card {
  view;
  facet;
  node;
  #header = h("div.ir-bar.ir-card-header");
  #body;

  /**
   * @param {import("../workbench/view.js").View} view
   * @param {Facet} facet
   */
  constructor(view, facet) {
    this.view = view;
    this.facet = facet;
    this.#body = (BODIES[facet.type] ?? lines)(this);
    this.node = h(
      "section.ir-card",
      { "aria-label": `Facet ${facet.title}` },
      this.#header,
      this.#body.node,
    );
  }

  /** @param {Facet} facet */
  show(facet) {
    const inverted = Boolean(facet.config.invert);
    this.facet = facet;
    this.node.classList.toggle("ir-selecting", facet.selects);
    this.node.classList.toggle("ir-inverted", inverted);
    redraw(this.#header, [
      h("span.ir-card-title.ir-grow", { title: facet.title }, facet.title),
      facet.estimated &&
        h("span.ir-muted", { title: "Counts are estimates from a sample" }, "estimated"),
      facet.selects &&
        button("Invert", () => this.set({ invert: !inverted }), { "aria-pressed": inverted }),
      facet.selects && button("Clear", () => this.change({ do: "clear" })),
      iconButton(components.closeIcon, "Close", () => this.change({ do: "close" })),
    ]);
    this.#body.show(facet);
  }

  /** @param {Record<string, unknown>} click */
  change(click) {
    return this.view.attempt(() =>
      this.view.click({ on: "facets", facet: this.facet.config, ...click }).catch((error) => {
        this.show(this.facet);
        throw error;
      }),
    );
  }

  /** @param {Record<string, unknown>} fields of its config */
  set(fields) {
    return this.change({ do: "set", fields });
  }
}
