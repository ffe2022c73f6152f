import { NotebookActions, Signal } from "../lab.js";
import { Channel } from "./channel.js";
import { ClickRunner } from "./click-runner.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Answer, Click, Look, Message } from "../types.js" */
/** @typedef {{ looks(): Look[], show(answer: Answer): Promise<void> }} Watcher */

/** How long to wait after a change before telling the views, since Run All comes in a burst. */
const DEBOUNCE_MILLISECONDS = 200;

/** @type {WeakMap<NotebookPanel, Connection>} */
const connections = new WeakMap();

/** Connects one notebook to its kernel. Requests and clicks are carried out one at a time. */
export class Connection {
  /** @type {string[]} */
  projects = [];
  /** @type {string | null} */
  current = null;
  /** @type {string[]} How the kernel differs from what Run All would give. */
  outOfDate = [];
  /** @type {Answer["redo"]} What clicks have undone, the next to redo first. */
  redo = [];
  /** @type {import("@lumino/signaling").Signal<Connection, void>} For all but a click's changes. */
  changed = new Signal(this);
  /** @type {import("@lumino/signaling").Signal<Connection, string>} While a click's cell runs. */
  progressed = new Signal(this);
  #panel;
  #clicks;
  /** @type {Channel | undefined} */
  #channel;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  /** Whether the kernel may have changed since the views were last told. */
  #isDirty = false;
  /** What was out of date when they were. */
  #announced = "";
  /** Whether the notebook's changes come from a click. */
  #isClicking = false;

  /** @param {NotebookPanel} panel */
  static of(panel) {
    const connection = connections.get(panel) ?? new Connection(panel);
    connections.set(panel, connection);
    return connection;
  }

  /** @param {NotebookPanel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#clicks = new ClickRunner(panel, {
      ask: (request) => this.#ask(request),
      reportCells: () => this.#reportCells(),
      onProgress: (line) => this.progressed.emit(line),
    });
    const session = panel.sessionContext;
    session.kernelChanged.connect(() => this.#connect(), panel);
    let isDown = false;
    session.statusChanged.connect((_, status) => {
      if (/restarting|dead|terminating/.test(status)) {
        isDown = true;
        this.#markDisconnected();
      } else if (isDown && status === "idle") {
        isDown = false;
        this.#refreshSoon();
      }
    }, panel);
    panel.content.modelContentChanged.connect(this.#noticeEdits, this);
    panel.content.stateChanged.connect(this.#noticeEdits, this);
    NotebookActions.executionScheduled.connect((_, { notebook }) => {
      if (notebook === panel.content) this.#reportCells();
    }, panel);
    NotebookActions.executed.connect((_, { notebook }) => {
      if (notebook === panel.content) this.#refreshSoon();
    }, panel);
    this.#connect();
  }

  /** Whether the notebook has an IRefine kernel, which may still be starting. */
  get isConnected() {
    return this.#channel !== undefined;
  }

  /** False while the views have yet to be told of a change. */
  get idle() {
    return this.#timer === 0;
  }

  /** @param {{ project: string, looks: Look[] }} request */
  ask(request) {
    return this.#enqueue(() => this.#ask(request));
  }

  /** Makes the kernel what Run All would give. It runs only the cells that need it. */
  catchUp() {
    return this.#enqueue(() =>
      this.#edit(() => this.#clicks.catchUp()).finally(() => this.#refreshSoon()),
    );
  }

  /**
   * Carries out a click, and redraws the watcher. A click that fails leaves the notebook as it was.
   * @param {string} project
   * @param {Click} click
   * @param {Watcher} [watcher]
   * @returns {Promise<Message[]>} the results and warnings
   */
  click(project, click, watcher) {
    const look = () => ({ project, looks: watcher?.looks() ?? [] });
    return this.#enqueue(() =>
      this.#edit(async () => {
        const current = this.current;
        const { answer, messages } = await this.#clicks.carryOut(click, look);
        await watcher?.show(answer);
        if (!watcher || current !== this.current) this.#refreshSoon();
        return messages;
      }),
    );
  }

  /**
   * Does work that edits the notebook. Then checks whether the user has edited it as well.
   * @template T
   * @param {() => Promise<T>} work
   */
  async #edit(work) {
    this.#isClicking = true;
    try {
      return await work();
    } catch (error) {
      this.#refreshSoon();
      throw error;
    } finally {
      this.#isClicking = false;
      this.#refreshSoon({ isDirty: false });
    }
  }

  /** @param {Record<string, unknown>} request */
  async #ask(request) {
    if (!this.#channel)
      throw new Error(
        "Cannot reach the table: this notebook has no IRefine kernel. Start one, and use Run All.",
      );
    const answer = await this.#channel.ask(request);
    ({ projects: this.projects, current: this.current } = answer);
    ({ outOfDate: this.outOfDate, redo: this.redo } = answer);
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

  /** A failure is ignored: if the kernel has gone, its status signal reports that. */
  #reportCells() {
    if (this.#channel?.isCurrent === false) this.#channel.ask({}).catch(() => undefined);
  }

  /** Ignores edits while a cell is being typed, so that no warning about it appears yet. */
  #noticeEdits() {
    if (!this.#isClicking && this.#panel.content.mode === "command") {
      if (this.#channel?.isCurrent === false) this.#refreshSoon();
    }
  }

  /** Asks the kernel for its state, and tells the views if anything may have changed. */
  #refreshSoon({ isDirty } = { isDirty: true }) {
    this.#isDirty ||= isDirty;
    clearTimeout(this.#timer);
    const timer = (this.#timer = window.setTimeout(async () => {
      await this.#enqueue(async () => {
        const wasDirty = this.#isDirty;
        this.#isDirty = false;
        if (!wasDirty && this.#panel.content.mode === "edit") return;
        await this.#ask({}).catch(() => undefined);
        if (wasDirty || String(this.outOfDate) !== this.#announced) {
          this.#announced = String(this.outOfDate);
          this.changed.emit();
        }
      });
      if (this.#timer === timer) this.#timer = 0;
    }, DEBOUNCE_MILLISECONDS));
  }

  async #connect() {
    const kernel = this.#panel.sessionContext.session?.kernel;
    this.#channel = undefined;
    this.#markDisconnected();
    if (kernel && (kernel.name === "irefine" || (await kernel.info).implementation === "irefine")) {
      if (!this.#panel.context.isReady) await this.#panel.context.ready;
      this.#channel = new Channel(kernel, this.#panel.context.model);
      this.#reportCells();
      this.#refreshSoon();
    }
  }

  #markDisconnected() {
    [this.projects, this.current, this.outOfDate, this.redo] = [[], null, [], []];
    this.changed.emit();
  }
}
