import { components } from "../lab.js";
import { button, h, iconButton, keyed } from "../widgets/dom.js";
import { openMenu } from "../widgets/menu.js";
import { moveStep, redo, stepMenu } from "./actions.js";
import { wiresAt } from "./graph.js";
import { StepList } from "./list.js";
import { dragStep } from "./move.js";

/** @import { History, Look, Step } from "../types.js" */

/** The history in the workbench, where steps can be visited, moved, edited and undone. */
export class HistorySection {
  view;
  /** @type {StepList} */
  steps = new StepList({ row: (step) => this.#controls(step), after: () => this.#undone() });
  node = this.steps.node;
  #drawnRedo = "";

  /** @param {import("../workbench/view.js").View} view */
  constructor(view) {
    this.view = view;
    view.updated.connect(() => {
      if (JSON.stringify(this.#redoable()) !== this.#drawnRedo) this.steps.show(this.steps.history);
      this.steps.mark(view.step ?? view.page.position);
    });
  }

  /** @returns {Look} */
  look() {
    return { at: "magic", magic: "history" };
  }

  /** @param {History} history */
  show(history) {
    const hasGrown = history.position > this.steps.history.position;
    this.steps.show(history);
    if (hasGrown) this.steps.reveal(history.position);
  }

  /**
   * @param {Step | undefined} step none for the table as loaded
   * @returns {import("./list.js").RowControls}
   */
  #controls(step) {
    const { view, steps } = this;
    const index = step?.index ?? 0;
    const isApplied = step?.state === "applied";
    const label = `Menu of step ${index}`;
    const showMenu = () => openMenu(view, keyed(steps.list, label), stepMenu(this, index));
    return {
      visit: () => view.visit(index === steps.history.position ? undefined : index),
      buttons: [
        iconButton(components.ellipsesIcon, label, showMenu, {
          tabindex: -1,
          "aria-haspopup": "menu",
        }),
      ],
      listeners: {
        onpointerdown: (press) => isApplied && press.button === 0 && dragStep(this, index, press),
        oncontextmenu: (event) => {
          event.preventDefault();
          event.stopPropagation();
          showMenu();
        },
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          const by = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
          if (by && isApplied) {
            event.preventDefault();
            view.attempt(() => moveStep(this, index, index + by));
          }
        },
      },
    };
  }

  /** What Undo took out of this project, as far as Redo would bring it back without a break. */
  #redoable() {
    const all = this.view.connection.redo;
    const other = all.findIndex(({ project }) => project !== this.view.project);
    return other < 0 ? all : all.slice(0, other);
  }

  #undone() {
    const redoable = this.#redoable();
    this.#drawnRedo = JSON.stringify(redoable);
    return redoable.map(({ description }, i) =>
      h(
        "li.ir-undone",
        {},
        wiresAt(this.steps.history.wires, null),
        button(
          [h("b", {}, "↷"), h("span.ir-description", {}, description)],
          () => this.view.attempt(() => redo(this.view, i + 1)),
          { class: "ir-step", title: "Redo up to here", tabindex: -1, "data-key": `redo ${i}` },
        ),
        h("span.ir-badge", {}, "undone"),
      ),
    );
  }
}
