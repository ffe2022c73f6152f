import { h } from "../widgets/dom.js";
import { Card } from "./card.js";

/** @import { Facet, Facets, Look } from "../types.js" */
/** @import { View } from "../workbench/view.js" */

/**
 * Shows the open facets. A card is reused while its facet is open, which keeps its search
 * and sort order.
 */
export class FacetPanel {
  node = h("div.ir-facets");
  #view;
  /** @type {Map<string, Card>} */
  #cards = new Map();

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.add(this);
  }

  /** @returns {Look} */
  look() {
    return { at: "magic", magic: "facets" };
  }

  /** @param {Facets} answer */
  show(answer) {
    const facets = new Map(answer.facets.map((facet) => [identity(facet), facet]));
    for (const [key, card] of this.#cards) {
      if (!facets.has(key)) {
        card.node.remove();
        this.#cards.delete(key);
      }
    }
    for (const [key, facet] of facets) {
      const card = this.#cards.get(key) ?? new Card(this.#view, facet);
      card.show(facet);
      if (!this.#cards.has(key)) {
        this.#cards.set(key, card);
        this.node.append(card.node);
        // The panel may have no size until the workbench has made room for it.
        requestAnimationFrame(() => (this.node.scrollTop = card.node.offsetTop));
      }
    }
  }
}

/** @param {Facet} facet */
function identity({ type, column, config }) {
  return JSON.stringify([type, column, config.expression, config.cy, config.ex]);
}
