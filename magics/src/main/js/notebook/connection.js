import { NotebookActions, Signal } from "../lab.js";
import { Channel } from "./channel.js";
import { CellWriter } from "./cell-writer.js";
import { painted } from "./scrolling.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Click, Look, Message } from "../types.js" */
/** @typedef {{ looks(): Look[], show(answer: import("../types.js").Answer): Promise<void> }} Watcher */

/** How long to wait after a change before refreshing the views, since Run All comes in a burst. */
const DEBOUNCE_MILLISECONDS = 200;

/** @type {WeakMap<NotebookPanel, Connection>} */
const connections = new WeakMap();

/**
 * Connects the views of one notebook to its kernel. Requests and clicks are sent one at a time, in
 * order.
 */
export class Connection {
  /** @type {string[]} */
  projects = [];
  /** @type {string | null} */
  current = null;
  /** @type {string[]} */
  outOfDate = [];
  /** @type {{ project: string, description: string }[]} */
  redo = [];
  /** @type {import("@lumino/signaling").Signal<Connection, void>} */
  changed = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<Connection, string>} */
  progressed = new Signal(this);
  #panel;
  #cellWriter;
  /** @type {Channel | undefined} */
  #channel;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {NotebookPanel} panel */
  static of(panel) {
    const connection = connections.get(panel) ?? new Connection(panel);
    connections.set(panel, connection);
    return connection;
  }

  /** @param {NotebookPanel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#cellWriter = new CellWriter(panel, () => this.#sendCells());
    const session = panel.sessionContext;
    session.kernelChanged.connect(() => this.#connect(), panel);
    session.statusChanged.connect((_, status) => {
      if (/restarting|dead|terminating/.test(status)) this.#markDisconnected();
    }, panel);
    // Ignore edits while a cell is being typed, so that no warning about it appears yet.
    const noticeEdits = () => panel.content.mode === "command" && this.#refreshSoon();
    panel.content.modelContentChanged.connect(noticeEdits, panel);
    panel.content.stateChanged.connect(noticeEdits, panel);
    NotebookActions.executionScheduled.connect((_, { notebook }) => {
      if (notebook === panel.content) {
        this.#sendCells();
      }
    }, panel);
    NotebookActions.executed.connect((_, { notebook }) => {
      if (notebook === panel.content) this.#refreshSoon();
    }, panel);
    this.#connect();
  }

  get idle() {
    return this.#timer === 0;
  }

  /** @param {{ project: string, looks: Look[] }} request */
  ask(request) {
    return this.#enqueue(() => this.#ask(request));
  }

  async catchUp() {
    await NotebookActions.runAll(this.#panel.content, this.#panel.sessionContext);
  }

  /**
   * Asks the kernel for the cells that carry out a click, runs them, and redraws the watcher.
   * @param {string} project
   * @param {Click} given
   * @param {Watcher} watcher
   * @returns {Promise<Message[]>}
   */
  click(project, given, watcher) {
    const click = asMagic(given);
    const exchange = async (/** @type {Click | undefined} */ facetClick = undefined) => {
      const answer = await this.#ask({ project, click: facetClick, looks: watcher.looks() });
      await watcher.show(answer);
      await painted();
      // For the browser's profiler, and for bench/repaint.mjs.
      performance.mark("irefine:painted", { detail: { kernel: answer.milliseconds } });
      return answer;
    };
    return this.#enqueue(async () => {
      this.#sendCells();
      if (click.on !== "facets") {
        const shown = await this.#cellWriter.write(await this.#ask({ project, click }), false);
        await exchange();
        return shown;
      }
      const answer = await exchange({ ...click, draft: this.#cellWriter.facetCell });
      await this.#cellWriter.write(answer, true).catch(async (error) => {
        await exchange();
        throw error;
      });
      return [];
    });
  }

  /** @param {Record<string, unknown>} request */
  async #ask(request) {
    if (!this.#channel)
      throw new Error(
        "Cannot reach the table: this notebook has no IRefine kernel. Start one, and use Run All.",
      );
    const answer = await this.#channel.ask(request);
    this.projects = answer.projects;
    return answer;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #sendCells() {
    const cells = [...(this.#panel.model?.cells ?? [])].filter((cell) => cell.type === "code");
    this.#channel?.sendCells(
      cells.map((cell) => ({ id: cell.id, source: cell.sharedModel.getSource() })),
    );
  }

  #refreshSoon() {
    clearTimeout(this.#timer);
    const timer = (this.#timer = window.setTimeout(async () => {
      this.#sendCells();
      // Ignore a failure: if the kernel has gone, its status signal reports that.
      await this.#enqueue(() => this.#ask({})).catch(() => undefined);
      this.changed.emit();
      if (this.#timer === timer) this.#timer = 0;
    }, DEBOUNCE_MILLISECONDS));
  }

  async #connect() {
    const kernel = this.#panel.sessionContext.session?.kernel;
    this.#channel = undefined;
    this.#markDisconnected();
    if (kernel && (kernel.name === "irefine" || (await kernel.info).implementation === "irefine")) {
      this.#channel = new Channel(kernel);
      this.#sendCells();
      this.#refreshSoon();
    }
  }

  #markDisconnected() {
    this.projects = [];
    this.changed.emit();
  }
}

/**
 * Writes a click on the history, or on one row, as the magic that carries it out.
 * @param {Click} click
 * @returns {Click}
 */
function asMagic(click) {
  const { on, revision, step, to, cascade, row } = click;
  if (on === "magic" && row) {
    const options = [["--row", String(row)], .../** @type {string[][]} */ (click.options)];
    return { ...click, options, everyRow: true };
  }
  if (!["undo", "redo", "move"].includes(on)) return click;
  const operands = [step, on === "move" && to].filter(Boolean).map(String);
  const options = on === "undo" && to !== undefined ? [["--to", String(to)]] : [];
  return {
    on: "magic",
    magic: on,
    operands,
    options: cascade ? [["--cascade"]] : options,
    revision,
  };
}
