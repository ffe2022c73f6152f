import { has, replacing } from "./call.js";

/** @import { Call, Look } from "../types.js" */
/** @import { Field, Signature, Table } from "./form.js" */

/** The call that a dialog is writing. Its fields, its preview and its buttons share this. */
export class Editing {
  view;
  call;
  signature;
  /** The number of the past step that is being edited, if any. */
  step;
  /** @type {Record<string, any>} What the last preview showed. */
  effect = {};
  /** Why the expression cannot be used, or "". */
  problem = "";
  #fields;
  #events = new EventTarget();

  /**
   * @param {Table} view
   * @param {Call} call
   * @param {Signature} signature
   * @param {Field[]} fields
   * @param {number} [step]
   */
  constructor(view, call, signature, fields, step) {
    this.view = view;
    this.call = call;
    this.signature = signature;
    this.#fields = fields;
    this.step = step;
  }

  get columns() {
    return this.signature.table?.columns ?? [];
  }

  get isSelected() {
    return has(this.call, "--selected");
  }

  /** The call without what its hidden fields hold. */
  get written() {
    const partsOf = (/** @type {boolean} */ shown) =>
      this.#fields
        .filter((field) => this.shows(field) === shown)
        .flatMap((field) => field.options ?? field.option ?? (field.expression ? "=" : []));
    const hidden = partsOf(false).filter((part) => !partsOf(true).includes(part));
    const call = replacing(this.call, hidden);
    return hidden.includes("=") ? { ...call, expression: null } : call;
  }

  /** @param {Field} field */
  shows(field) {
    return field.when?.(this.call, this) ?? true;
  }

  /** @param {string} option */
  takes(option) {
    return this.signature.options.some(({ name }) => name === option);
  }

  /** @param {Call} call */
  change(call) {
    this.call = call;
    this.emit("change");
  }

  /**
   * Asks the kernel about the table as the step would find it.
   * @param {Look} look
   */
  look(look) {
    const past = this.step && { before: this.step, revision: this.signature.revision };
    return this.view.look({ ...look, ...past });
  }

  /**
   * @param {EditingEvent} event
   * @param {() => void} listener
   */
  on(event, listener) {
    this.#events.addEventListener(event, listener);
  }

  /** @param {EditingEvent} event */
  emit(event) {
    this.#events.dispatchEvent(new Event(event));
  }
}

/** @typedef {"change" | "preview" | "apply" | "close"} EditingEvent */
