import { button, h, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";

/** @import { Call, Click, Look, Message, Part } from "../types.js" */
/** @import { Connection } from "./connection.js" */

const NEEDS_KERNEL =
  "This is the saved output. To page, select or edit, start the kernel and run the cells above.";

/**
 * The frame around one output. It shows the saved output until the user clicks something in the
 * project. From then on it follows the kernel's current state.
 */
export class View {
  following = false;
  /** @type {number | undefined} Of the history that it shows. */
  revision;
  node = h("div.ir-view");
  project;
  #saved;
  #draw;
  /** @type {Map<Part, string>} Each part, with the JSON that it last showed. */
  #parts = new Map();
  /** @type {Connection | undefined} */
  #connection;
  #visible = false;
  #stale = false;
  #tasks = 0;
  #heading = h("div.ir-heading");
  #status = h("div.ir-status", { role: "status" });
  #offline = h("div.ir-offline.ir-muted", { hidden: true }, NEEDS_KERNEL);
  #live = button("Live", () => this.#restore(), {
    class: "ir-live",
    title: "This follows the kernel. Click to see what the cell showed when it ran.",
  });

  /**
   * @param {Message} saved
   * @param {(view: View) => HTMLElement} draw
   */
  constructor(saved, draw) {
    this.project = saved.origin?.project ?? "";
    this.#saved = saved;
    this.#draw = draw;
    this.#restore();
  }

  /** @param {Part} part */
  add(part) {
    this.#parts.set(part, "");
  }

  /** @param {Message} message */
  setHeading(message) {
    redraw(this.#heading, messageLines(message));
  }

  /**
   * Runs what the user asked for, and shows why if it fails.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    this.#status.querySelector(".ir-error")?.remove();
    try {
      await this.#busyWith(work);
    } catch (error) {
      redraw(this.#status, [warning(/** @type {Error} */ (error).message, "error")]);
    }
  }

  /** @param {Click} click */
  async click(click) {
    const shown = await this.#busyWith(() => this.#requireConnection().click(this, click));
    const lines = shown
      .filter((message) => !("facets" in message))
      .map((message) => ({ ...message, notes: [] }));
    redraw(this.#status, lines.flatMap(messageLines));
  }

  /**
   * @param {Call} call
   * @param {{ everyRow?: boolean, revision?: number }} [more]
   */
  run(call, more) {
    return this.click({ on: "magic", ...call, ...more });
  }

  /** @param {Look} look */
  look(look) {
    return this.#requireConnection().look(this, look);
  }

  refresh() {
    return this.#requireConnection().refresh(this);
  }

  /** Refreshes the view if it may be out of date. Call it before acting on what the view shows. */
  async ensureCurrent() {
    if (!this.following || this.#stale) await this.refresh();
  }

  /**
   * Starts to follow the kernel. Returns whether to update now; a hidden view updates once
   * visible.
   */
  follow() {
    this.#stale = this.following = this.needs().length > 0;
    return this.following && this.#visible;
  }

  needs() {
    return [...this.#parts.keys()]
      .map((part) => ({ part, look: JSON.stringify(part.look()) }))
      .filter(({ look }) => look !== "null");
  }

  /**
   * Redraws the parts whose data has changed. The others keep any open editor or drag.
   * @param {number} revision
   * @param {{ part: Part, json: any }[]} answers
   */
  update(revision, answers) {
    this.revision = revision;
    this.following = true;
    this.#stale = false;
    this.#live.hidden = false;
    for (const { part, json } of answers) {
      const text = JSON.stringify(json, (key, value) => (key === "recomputed" ? undefined : value));
      if (json.error) {
        redraw(this.#status, [warning(json.error, "error")]);
      } else if (this.#parts.has(part) && this.#parts.get(part) !== text) {
        this.#parts.set(part, text);
        part.show(json);
      }
    }
  }

  /**
   * @param {boolean} visible
   * @param {Connection | undefined} connection
   */
  appear(visible, connection) {
    this.#visible = visible;
    this.#connection ??= connection;
    this.#connection?.views.add(this);
    this.checkKernel();
    if (visible && this.#stale) this.attempt(() => this.refresh());
  }

  checkKernel() {
    const reachable = this.#connection?.holds(this.project) ?? false;
    if (!reachable && this.following) this.#restore();
    this.#offline.hidden = reachable || this.#parts.size === 0;
  }

  dispose() {
    this.#connection?.views.delete(this);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  async #busyWith(work) {
    this.node.ariaBusy = String(++this.#tasks > 0);
    try {
      return await work();
    } finally {
      this.node.ariaBusy = String(--this.#tasks > 0);
    }
  }

  #restore() {
    this.following = this.#stale = false;
    this.#live.hidden = true;
    this.#parts.clear();
    this.#status.replaceChildren();
    this.setHeading(this.#saved);
    this.node.replaceChildren(
      this.#live,
      this.#heading,
      this.#draw(this),
      this.#status,
      this.#offline,
    );
  }

  #requireConnection() {
    if (!this.#connection)
      throw new Error(
        "Cannot reach the table: this output is outside its notebook. Click it there.",
      );
    return this.#connection;
  }
}
