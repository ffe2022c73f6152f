import { Grid } from "../table/grid.js";
import { helpText } from "../widgets/dialog.js";
import { button, h, redraw } from "../widgets/dom.js";
import { LatestAnswer } from "../widgets/latest.js";
import { messageLines, warning } from "../widgets/message.js";
import { count } from "../widgets/words.js";
import { operand, valuesOf } from "./call.js";

/** @import { Message } from "../types.js" */
/** @import { Editing, Form } from "./form.js" */

const PAUSE_MILLISECONDS = 150;
const RESULT_ROWS = "20";

/** Shows what the call would do, and keeps up with the form. */
export class Preview {
  node = h("section.ir-effect", { "aria-label": "Preview" });
  #editing;
  #form;
  #isComplete;
  #answer = new LatestAnswer(
    () => this.#ask(),
    (answer) => this.#show(answer),
    PAUSE_MILLISECONDS,
  );
  /** @type {any} The results of the expression in the first rows. */
  #results;
  #showsResults = true;
  #whole = false;

  /**
   * @param {Editing} editing
   * @param {Form} form
   * @param {() => boolean} isComplete whether every field that needs a value has one
   */
  constructor(editing, form, isComplete) {
    this.#editing = editing;
    this.#form = form;
    this.#isComplete = isComplete;
    editing.on("change", () => this.renew(false));
    editing.on("close", () => this.#answer.cancel());
  }

  /** @param {boolean} whole whether to try every row of a large table */
  renew(whole) {
    this.#whole = whole;
    this.node.ariaBusy = "true";
    this.#answer.renew(this.node.hasChildNodes() ? undefined : 0);
  }

  /** The expression is tried first and alone, so that its faults can be shown beside it. */
  async #ask() {
    const editing = this.#editing;
    const { written: call, signature } = editing;
    const limitable = editing.takes("--selected") || editing.takes("--label");
    const everyRow = limitable && !editing.isSelected;
    const effect = (/** @type {object} */ tried) =>
      editing.look({ at: "effect", ...tried, everyRow, whole: this.#whole });
    const column = this.#ownColumn();
    const hasExpression = signature.body.endsWith("expression") && call.expression?.trim();
    const options = [["--rows", RESULT_ROWS]];
    const results =
      hasExpression && column !== undefined
        ? await effect({
            magic: "preview",
            operands: [column],
            options,
            expression: call.expression,
          })
        : undefined;
    const wanted =
      this.#form.preview !== false &&
      this.#isComplete() &&
      (hasExpression || signature.body !== "expression");
    return {
      results,
      effect: wanted ? await effect(call).catch((error) => ({ problem: error.message })) : {},
    };
  }

  /** The column that `value` stands for, or any if there is none. */
  #ownColumn() {
    const { call, columns, signature } = this.#editing;
    const from = signature.options.some(
      ({ name, values }) => name === "--from" && values === "COLUMN",
    );
    const column = from ? valuesOf(call, "--from")[0] : operand(call);
    return columns.includes(column) ? column : columns.at(0);
  }

  /** @param {{ results: any, effect: any } | Error} answer */
  #show(answer) {
    const editing = this.#editing;
    const failed = answer instanceof Error;
    editing.problem = failed ? answer.message : "";
    this.node.ariaBusy = "false";
    // The last preview that worked stays, dimmed, while the expression is half written.
    this.node.classList.toggle("ir-faded", failed);
    if (!failed) {
      [this.#results, editing.effect] = [answer.results, answer.effect];
      this.#draw();
    }
    editing.emit("preview");
  }

  #draw() {
    const { effect, signature } = this.#editing;
    const { problem, messages = [], sampled } = effect;
    const content =
      this.#results && (this.#showsResults || !effect.rows)
        ? table(this.#results)
        : this.#content(effect);
    const idle = !problem && messages.length === 0 && !content;
    const mayAskForAll =
      sampled && this.#editing.takes("--label") && !this.#editing.takes("--background");
    redraw(this.node, [
      h(
        "div.ir-bar.ir-preview-title",
        {},
        h("h3", {}, sampled ? `Preview of the first ${count(sampled, "row")}` : "Preview"),
        mayAskForAll && button("Try all rows", () => this.renew(true), { class: "ir-link" }),
        h(
          "span.ir-grow.ir-muted",
          {},
          !mayAskForAll && messages.length > 0 && "Nothing has changed yet.",
        ),
        this.#results &&
          effect.rows &&
          h("span.ir-segments", {}, this.#tab("First rows", true), this.#tab("Changes", false)),
      ),
      h(
        "div.ir-preview-messages",
        { role: "status" },
        problem && warning(problem.replace(/ See %help [\w-]+\.$/, ""), "error"),
        messages.flatMap((/** @type {Message} */ one) =>
          messageLines({ ...one, message: withoutStep(one.message) }),
        ),
      ),
      content,
      idle && h("p.ir-muted", {}, helpText(signature.help)),
      idle &&
        !this.#isComplete() &&
        h("p.ir-muted", {}, "Fill in the fields to see what it would do."),
    ]);
    const changed = this.node.querySelector(".ir-changed");
    if (changed instanceof HTMLElement)
      changed.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {any} effect */
  #content(effect) {
    const { preview } = this.#form;
    if (!effect.messages) return undefined;
    if (preview) return preview(effect);
    if (effect.rows && effect.rowNumbers) return table(effect);
    const text = effect.excerpt ?? withoutMessages(effect);
    return text ? h("pre.ir-scroller.ir-code", { tabindex: 0 }, text) : undefined;
  }

  /**
   * @param {string} label
   * @param {boolean} results
   */
  #tab(label, results) {
    const choose = () => {
      this.#showsResults = results;
      this.#draw();
    };
    return button(label, choose, { "aria-pressed": this.#showsResults === results });
  }
}

/** @param {import("../types.js").Table} json */
function table(json) {
  const grid = new Grid("Preview");
  grid.show(json);
  return grid.node;
}

/** A preview is not yet a step, so its headline loses the step's number. */
function withoutStep(headline = "") {
  return headline.replace(/^Step \d+: (.)/, (_, first) => first.toUpperCase());
}

/**
 * The text of a display, below the message that it starts with.
 * @param {Message & { text?: string }} display
 */
function withoutMessages({ text = "", message, notes = [], warnings = [] }) {
  const lines = [message ?? "", ...notes, ...warnings]
    .filter(Boolean)
    .flatMap((one) => one.split("\n"));
  return text.split("\n").slice(lines.length).join("\n");
}
