import { h } from "../widgets/dom.js";
import { Card } from "./card.js";

/** @import { Facet, Facets, Look } from "../types.js" */
/** @import { View } from "../notebook/view.js" */

/**
 * Shows some of the open facets. A card is reused while its facet is open, which keeps its search
 * and sort order.
 */
export class FacetPanel {
  node = h("div.ir-facets");
  /** @type {(facets: Facets) => void} */
  onShow = () => {};
  #view;
  #wanted;
  /** @type {Map<string, Card>} */
  #cards = new Map();

  /**
   * The panel for an output of %facet, which shows only that facet, or of %facets, which shows
   * all.
   * @param {View} view
   * @param {Facets} saved
   */
  static ofOutput(view, saved) {
    const own = saved.facets.map(identity);
    const panel = new FacetPanel(
      view,
      (facet) => saved.origin?.call !== undefined || own.includes(identity(facet)),
    );
    panel.show(saved);
    panel.onShow = (facets) => {
      const closed = facets.facets.length > 0 && !panel.node.hasChildNodes();
      view.setHeading(
        closed
          ? { ...facets, notes: ["This facet has been closed, or its column renamed."] }
          : facets,
      );
    };
    return panel;
  }

  /**
   * @param {View} view
   * @param {(facet: Facet) => boolean} wanted
   */
  constructor(view, wanted) {
    this.#view = view;
    this.#wanted = wanted;
    view.add(this);
  }

  /** @returns {Look} */
  look() {
    return { at: "magic", magic: "facets" };
  }

  /** @param {Facets} answer */
  show(answer) {
    const facets = new Map(
      answer.facets.filter(this.#wanted).map((facet) => [identity(facet), facet]),
    );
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
        this.node.scrollTop = this.node.scrollHeight;
      }
    }
    this.onShow(answer);
  }
}

/** @param {Facet} facet */
function identity({ type, column, config }) {
  return JSON.stringify([type, column, config.expression, config.cy, config.ex]);
}
