import { button, h, redraw } from "../widgets/dom.js";
import { rove } from "../widgets/roving.js";
import { wireNames, wiresAt } from "./graph.js";
import { highlight } from "./highlight.js";

/** @import { History, Step } from "../types.js" */
/** @import { Attributes } from "../widgets/dom.js" */
/** @typedef {{ visit: () => unknown, buttons: HTMLElement[], listeners: Attributes }} RowControls */
/**
 * @typedef {object} Controls
 * @property {(step: Step | undefined) => RowControls} row
 * @property {() => HTMLElement[]} after more rows, below the steps
 */

/** The steps beside their graph. Pointing at a step or a column shows what it is connected to. */
export class StepList {
  list = h("ol.ir-steps", { "aria-label": "Steps" });
  scroller = h("div.ir-scroller", {}, this.list);
  node;
  /** @type {History} */
  history = { position: 0, steps: [], wires: [], drift: [] };
  #controls;
  #legend = h("div.ir-wire-names");
  #caption = h("div.ir-caption.ir-muted", { "aria-live": "polite" });
  #keepTabStop = rove(this.list, "li", "[data-key]");

  /** @param {Controls} [controls] without them it is a record to read */
  constructor(controls) {
    this.#controls = controls;
    this.node = h(
      "div.ir-history",
      {},
      this.scroller,
      h("div.ir-key", {}, this.#legend, this.#caption),
    );
    const point = (/** @type {EventTarget | null} */ target) => {
      if (!this.list.classList.contains("ir-dragging"))
        this.say(highlight(this.node, this.history, target));
    };
    this.node.onpointerover = ({ target }) => point(target);
    this.node.onpointerleave = () => point(null);
    this.list.addEventListener("focusin", ({ target }) => point(target));
    this.list.addEventListener("focusout", () => point(null));
  }

  /** @param {History} history */
  show(history) {
    // A line for each untouched column would leave no room for the steps.
    const wires = history.wires.filter((wire) => wire.uses.length > 0);
    this.history = { ...history, wires };
    const steps = history.steps.filter((step) => step.drawn || step.state !== "applied");
    redraw(this.list, [
      this.#row(undefined),
      ...steps.map((step) => this.#row(step)),
      ...(this.#controls?.after() ?? []),
    ]);
    redraw(this.#legend, wireNames(wires));
    this.say("");
    this.#keepTabStop();
  }

  /** @param {number | undefined} step the one whose table is on show */
  mark(step) {
    this.rows().forEach(
      (row) => (row.ariaCurrent = row.dataset.step === String(step) ? "step" : null),
    );
  }

  /** @param {number} step */
  reveal(step) {
    const row = this.rows().find((one) => one.dataset.step === String(step));
    // Unlike scrollIntoView, this leaves JupyterLab's own panels where they are.
    if (row)
      this.scroller.scrollTop = row.offsetTop + row.offsetHeight - this.scroller.clientHeight;
  }

  /** @param {string} text */
  say(text) {
    this.#caption.textContent = this.#caption.title = text;
  }

  rows() {
    return [...this.list.querySelectorAll("li")].filter((row) => row.dataset.step);
  }

  /** @param {Step | undefined} step */
  #row(step) {
    const index = step?.index ?? 0;
    const controls = this.#controls?.row(step);
    // The workbench has a banner for cells that were edited, moved or deleted.
    const cause = !controls && this.history.drift.find((one) => one.step === index)?.cause;
    const text = step ? `${step.label ? `[${step.label}] ` : ""}${step.description}` : "As loaded";
    const content = [h("b", {}, String(index)), " ", h("span.ir-description", {}, text)];
    const attributes = { class: "ir-step", title: text, tabindex: -1, "data-key": `step ${index}` };
    return h(
      "li",
      { "data-step": index, class: `ir-${step?.state ?? "origin"}`, ...controls?.listeners },
      wiresAt(this.history.wires, step),
      controls
        ? button(content, controls.visit, {
            ...attributes,
            "aria-disabled": step?.state === "parked",
          })
        : h("span", attributes, content),
      step?.changes && h("span.ir-muted.ir-step-changes", {}, step.changes.text),
      step && step.state !== "applied" && h("span.ir-badge", {}, step.state),
      cause && h("span.ir-badge.ir-drifted", {}, `cell ${cause}`),
      controls?.buttons,
    );
  }
}
