import { components } from "../lab.js";
import { button, h, iconButton, keyed, redraw } from "../widgets/dom.js";
import { openMenu } from "../widgets/menu.js";
import { rove } from "../widgets/roving.js";
import { highlight } from "./highlight.js";
import { dragStep, moveStep } from "./move.js";
import { wireNames, wiresAt } from "./graph.js";

/** @import { Call, History, Look, Step } from "../types.js" */
/** @import { View } from "../notebook/view.js" */

const HINT =
  "Click a step to see the table after it. Drag it, or press Alt with an arrow, to move it.";

/** The steps beside their graph, to inspect, reorder and undo. */
export class StepList {
  node;
  view;
  list = h("ol.ir-steps", { "aria-label": "Steps" });
  /** @type {History} */
  history = { position: 0, steps: [], wires: [], drift: [] };
  /** @type {(history: History) => void} */
  onShow = () => {};
  #call;
  #visit;
  /** @type {number | undefined} */
  #marked;
  #caption = h("div.ir-caption.ir-muted", { "aria-live": "polite" }, HINT);
  #keepTabStop = rove(this.list, "li", "[data-key]");

  /**
   * @param {View} view
   * @param {Call} call
   * @param {(step: number | undefined) => unknown} visit shows the table after a step, or else the present one
   */
  constructor(view, call, visit) {
    this.view = view;
    this.#call = call;
    this.#visit = visit;
    this.node = h("div.ir-history", {}, h("div.ir-scroller", {}, this.list), this.#caption);
    const point = (/** @type {EventTarget | null} */ target) => {
      if (!this.list.classList.contains("ir-dragging"))
        this.say(highlight(this.list, this.history, target));
    };
    this.list.onpointerover = ({ target }) => point(target);
    this.list.onpointerleave = () => point(null);
    this.list.addEventListener("focusin", ({ target }) => point(target));
    this.list.addEventListener("focusout", () => point(null));
    view.add(this);
  }

  /** @returns {Look | null} */
  look() {
    return this.node.hidden ? null : { at: "magic", ...this.#call };
  }

  /** @param {History} history */
  show(history) {
    this.history = history;
    const steps = history.steps.filter((step) => step.drawn || step.state !== "applied");
    redraw(this.list, [
      history.wires.length > 0 && wireNames(history.wires),
      this.#row(undefined),
      ...steps.map((step) => this.#row(step)),
    ]);
    this.mark(this.#marked);
    this.#keepTabStop();
    this.onShow(history);
  }

  /** @param {number | undefined} step the one whose table is on show */
  mark(step) {
    this.#marked = step;
    this.rows().forEach(
      (row) => (row.ariaCurrent = row.dataset.step === String(step) ? "step" : null),
    );
  }

  /** @param {string} text */
  say(text) {
    this.#caption.textContent = text || HINT;
  }

  rows() {
    return [...this.list.querySelectorAll("li")].filter((row) => row.dataset.step);
  }

  /**
   * Throws if the steps have changed since they were drawn. Call it before acting on a step's
   * number.
   */
  async confirm() {
    const listed = () =>
      JSON.stringify(this.history.steps.map((step) => [step.description, step.state]));
    const seen = listed();
    await this.view.ensureCurrent();
    if (listed() !== seen)
      throw new Error(
        "Cannot do that: the history has changed since the cell ran. This is how it is now; try again.",
      );
  }

  /** @param {Step | undefined} step */
  #row(step) {
    const index = step?.index ?? 0;
    const cause = this.history.drift.find((one) => one.step === index)?.cause;
    const attempt = (/** @type {() => unknown} */ work) =>
      this.view.attempt(() => this.confirm().then(work));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const by = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (by && step?.state === "applied") {
        event.preventDefault();
        attempt(() => moveStep(this, index, index + by));
      }
    };
    const text = step ? `${step.label ? `[${step.label}] ` : ""}${step.description}` : "As loaded";
    return h(
      "li",
      {
        "data-step": index,
        class: `ir-${step?.state ?? "origin"}`,
        onkeydown,
        onpointerdown: (press) =>
          step?.state === "applied" && press.button === 0 && dragStep(this, index, press),
      },
      wiresAt(this.history.wires, step),
      button(
        [h("b", {}, String(index)), " ", h("span.ir-description", {}, text)],
        () => attempt(() => this.#visit(index === this.history.position ? undefined : index)),
        {
          class: "ir-step",
          title: text,
          tabindex: -1,
          "data-key": `step ${index}`,
          "aria-disabled": step?.state === "parked",
        },
      ),
      step && step.state !== "applied" && h("span.ir-badge", {}, step.state),
      cause && h("span.ir-badge.ir-drifted", {}, `cell ${cause}`),
      iconButton(
        components.ellipsesIcon,
        `Menu of step ${index}`,
        () => attempt(() => this.#openMenu(index)),
        { tabindex: -1, "aria-haspopup": "menu" },
      ),
    );
  }

  /** @param {number} index */
  #openMenu(index) {
    const { position } = this.history;
    const { revision } = this.view;
    const step = String(index);
    const run = (/** @type {Call} */ call) => () =>
      this.view.run(call, { revision }).then(() => this.#visit(undefined));
    const move = (/** @type {number} */ to) => () => moveStep(this, index, to);
    const isApplied = index > 0 && index <= position;
    openMenu(this.view, keyed(this.list, `Menu of step ${index}`), [
      {
        label: "Undo this step alone",
        disabled: !isApplied,
        run: run({ magic: "undo", operands: [step] }),
      },
      {
        label: "Undo it and the steps that depend on it",
        disabled: !isApplied,
        run: run({ magic: "undo", operands: [step], options: [["--cascade"]] }),
      },
      {
        label: "Undo all later steps",
        disabled: index >= position,
        run: run({ magic: "undo", options: [["--to", step]] }),
      },
      {
        label: "Redo up to here",
        disabled: index <= position,
        run: run({ magic: "redo", options: [["--to", step]] }),
      },
      "-",
      { label: "Move up", disabled: !isApplied || index === 1, run: move(index - 1) },
      { label: "Move down", disabled: !isApplied || index === position, run: move(index + 1) },
    ]);
  }
}
