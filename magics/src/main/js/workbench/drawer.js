import { Widget } from "../lab.js";
import { button, h, redraw } from "../widgets/dom.js";
import { SECTIONS } from "./sections.js";

/** @import { Part } from "../types.js" */

/** How long the clicks must pause before the kernel is given slower work. */
const PAUSE_MILLISECONDS = 500;

/** The sections under the grid, one at a time. A click on the open one's tab closes it. */
export class Drawer {
  tabs = h("div.ir-tabs.ir-sections", { role: "group", "aria-label": "Sections" });
  content = new Widget({ node: h("div.ir-drawer") });
  #view;
  /** @type {Map<string, HTMLElement>} */
  #nodes = new Map();
  /** @type {string | undefined} */
  #open;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    for (const { title, create, background } of SECTIONS) {
      const part = create(view);
      const node = h("section", { "aria-label": title }, part.node);
      this.#nodes.set(title, node);
      this.content.node.append(node);
      if (background) this.#followLater(part);
      else view.add({ look: () => (node.hidden ? null : part.look()), show: part.show.bind(part) });
    }
    view.sectionRequested.connect((_, title) => this.#toggle(title, true));
    this.#show(SECTIONS[0].title);
  }

  /**
   * @param {string} title
   * @param {boolean} open
   */
  #toggle(title, open) {
    this.#show(open ? title : undefined);
    if (open) this.#view.refresh();
  }

  /** @param {string | undefined} open */
  #show(open) {
    this.#open = open;
    this.#nodes.forEach((node, title) => (node.hidden = title !== open));
    this.content.setHidden(open === undefined);
    const tab = (/** @type {string} */ title) =>
      button(title, () => this.#toggle(title, title !== this.#open), {
        "aria-expanded": title === open,
      });
    redraw(this.tabs, [h("div", {}, [...this.#nodes.keys()].map(tab))]);
  }

  /** @param {Part} part */
  #followLater(part) {
    const view = this.#view;
    let timer = 0;
    let asked = "";
    const ask = async () => {
      const look = part.look();
      const question = JSON.stringify([view.revision, look]);
      if (!look || question === asked) return;
      asked = question;
      await view.look(look).then(
        (answer) => part.show(answer),
        (error) => view.failed.emit(error),
      );
    };
    view.updated.connect(() => {
      clearTimeout(timer);
      timer = window.setTimeout(ask, PAUSE_MILLISECONDS);
    });
  }
}
