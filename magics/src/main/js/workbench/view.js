import { Signal } from "../lab.js";
import { pointerReleased } from "../widgets/drag.js";

/** @import { Connection } from "../notebook/connection.js" */
/** @import { Answer, Call, Click, Look, Message, Part } from "../types.js" */
/** @import { ColumnMark, Criterion, GridPage, Preview, Summary } from "../grid/types.js" */

/**
 * One project as the workbench shows it. Menus, dialogs and the parts of the panel all reach the
 * kernel through this.
 */
export class View {
  project;
  connection;
  /** @type {number | undefined} Of what is on screen. A click sends it, to say what it meant. */
  revision;
  /** @type {GridPage} The table on screen, without its rows. */
  page = /** @type {any} */ ({ columns: [], rows: [], total: 0, matching: 0 });
  /** @type {Criterion[]} A sort for viewing only. */
  sort = [];
  /** @type {number | undefined} The step whose table is shown, unless that is the present one. */
  step;
  /** @type {Preview | null} */
  previewed = null;
  /** @type {Map<string, Summary>} By column. */
  summaries = new Map();

  /** @type {import("@lumino/signaling").Signal<View, void>} The kernel's answers have been drawn. */
  updated = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<View, void>} */
  marked = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<View, Message[]>} What a click's cells displayed. */
  reported = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<View, Error | null>} Null takes the last back. */
  failed = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<View, boolean>} */
  busy = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<View, string>} */
  sectionRequested = new Signal(this);

  /** @type {Map<Part, string>} Each part, with the answer that it last showed. */
  #parts = new Map();
  /** @type {Map<string, ColumnMark[]>} */
  #marks = new Map();
  #tasks = 0;
  #wasUnreachable = false;

  /**
   * @param {Connection} connection
   * @param {string} project
   */
  constructor(connection, project) {
    this.connection = connection;
    this.project = project;
  }

  /** @param {Part} part */
  add(part) {
    this.#parts.set(part, "");
  }

  refresh() {
    const watcher = this.#watcher();
    return this.attempt(async () => {
      const answer = await this.connection
        .ask({ project: this.project, looks: watcher.looks() })
        .catch((error) => {
          this.#wasUnreachable = true;
          throw error;
        });
      if (this.#wasUnreachable) this.failed.emit(null);
      this.#wasUnreachable = false;
      await watcher.show(answer);
    });
  }

  /**
   * One question to the kernel. Its answer has the `revision` that it is about.
   * @param {Look} look
   */
  async look(look) {
    const { looks, revision } = await this.connection.ask({ project: this.project, looks: [look] });
    if (looks[0].error) throw new Error(looks[0].error);
    return { ...looks[0], revision };
  }

  /** @param {Click} click */
  async click(click) {
    const { previewed } = this;
    this.failed.emit(null);
    if (click.on !== "facets") this.previewed = null;
    try {
      const messages = await this.#busyWith(() =>
        this.connection.click(this.project, { revision: this.revision, ...click }, this.#watcher()),
      );
      this.reported.emit(messages);
      return messages;
    } catch (error) {
      this.previewed ??= previewed;
      throw error;
    }
  }

  /**
   * @param {Call} call
   * @param {{ everyRow?: boolean, revision?: number } & Record<string, unknown>} [more]
   */
  run(call, more) {
    return this.click({ on: "magic", ...call, ...more });
  }

  /**
   * Runs what the user asked for, and shows why if it fails.
   * @param {() => unknown} work
   */
  async attempt(work) {
    await this.#busyWith(work).catch((error) => this.failed.emit(error));
  }

  /** Throws unless the table on screen is the one that a step would change. */
  requirePresent() {
    if (this.previewed)
      throw new Error("Cannot change the table during a preview. Apply or cancel it first.");
    if (this.page.step !== this.page.position)
      throw new Error(
        "Cannot change the table here: this is how it was at another step. Go back to the present.",
      );
  }

  /** @param {number | undefined} step none for the present */
  visit(step) {
    this.step = step;
    this.previewed = null;
    return this.refresh();
  }

  /** @param {Criterion[]} criteria */
  sortView(criteria) {
    this.sort = criteria;
    return this.refresh();
  }

  /** @param {Preview | null} preview */
  preview(preview) {
    this.step = undefined;
    this.previewed = preview;
    return this.refresh();
  }

  /** The fields that tell the kernel which table is on screen. */
  get shown() {
    return { step: this.step, preview: this.previewed?.call };
  }

  /** @param {string} column */
  summary(column) {
    return this.summaries.get(column);
  }

  /**
   * @param {string} source whose earlier marks these replace
   * @param {ColumnMark[]} marks
   */
  markColumns(source, marks) {
    this.#marks.set(source, marks);
    this.marked.emit();
  }

  /** @param {string} column */
  marksOf(column) {
    return [...this.#marks.values()].flat().filter((mark) => mark.column === column);
  }

  /** @param {string} title */
  showSection(title) {
    this.sectionRequested.emit(title);
  }

  /** Says what the parts need from the kernel, and redraws those whose answer has changed. */
  #watcher() {
    /** @type {Part[]} */
    let asking = [];
    return {
      looks: () => {
        asking = [...this.#parts.keys()].filter((part) => part.look());
        return asking.map((part) => /** @type {Look} */ (part.look()));
      },
      show: async (/** @type {Answer} */ { looks, revision }) => {
        // A button that is replaced between its press and its release would lose the click.
        await pointerReleased();
        this.revision = revision;
        asking.forEach((part, i) => this.#show(part, looks[i]));
        this.updated.emit();
      },
    };
  }

  /**
   * @param {Part} part
   * @param {any} json
   */
  #show(part, json) {
    const text = part.alwaysShown
      ? ""
      : JSON.stringify(json, (key, value) => (key === "recomputed" ? undefined : value));
    if (json.error) {
      part.clear?.();
      this.failed.emit(new Error(json.error));
    } else if (part.alwaysShown || this.#parts.get(part) !== text) {
      this.#parts.set(part, text);
      part.show(json);
    }
  }

  /**
   * @template T
   * @param {() => T} work
   */
  async #busyWith(work) {
    this.busy.emit(++this.#tasks > 0);
    try {
      return await work();
    } finally {
      this.busy.emit(--this.#tasks > 0);
    }
  }
}
