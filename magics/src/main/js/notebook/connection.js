import { NotebookActions } from "../lab.js";
import { Channel } from "./channel.js";
import { CellWriter } from "./cell-writer.js";
import { keepScrollPosition, painted } from "./scrolling.js";

/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Click, Look, Message } from "../types.js" */
/** @import { View } from "./view.js" */

/** How long to wait after a change before refreshing the views, since Run All comes in a burst. */
const DEBOUNCE_MILLISECONDS = 200;

/** @type {WeakMap<NotebookPanel, Connection>} */
const connections = new WeakMap();

/**
 * Connects the views of one notebook to its kernel. Requests and clicks are sent one at a time, in
 * order.
 */
export class Connection {
  /** @type {Set<View>} */
  views = new Set();
  #panel;
  #cellWriter;
  /** @type {Channel | undefined} */
  #channel;
  /** @type {string[] | undefined} The kernel's projects, unless a cell may have changed them. */
  #projects = [];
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
        this.#projects = undefined;
        this.#sendCells();
      }
    }, panel);
    NotebookActions.executed.connect((_, { notebook }) => {
      if (notebook === panel.content) this.#refreshSoon(true);
    }, panel);
    this.#connect();
  }

  /** @param {string} project */
  holds(project) {
    return this.#projects?.includes(project) ?? true;
  }

  /**
   * Sends a single request that belongs to no part of a view, such as a preview.
   * @param {View} view
   * @param {Look} look
   */
  async look(view, look) {
    const { looks } = await this.#enqueue(() =>
      this.#ask({ project: view.project, looks: [look] }),
    );
    if (looks[0].error) throw new Error(looks[0].error);
    return looks[0];
  }

  /** @param {View} view */
  refresh(view) {
    return this.#enqueue(() => this.#exchange(view.project, [view]));
  }

  /**
   * Asks the kernel for the cells that carry out a click, runs them, and refreshes the project's
   * views.
   * @param {View} view
   * @param {Click} click
   * @returns {Promise<Message[]>}
   */
  click(view, click) {
    const { project } = view;
    const watching = () =>
      [...this.views].filter((other) => other.project === project && other.follow());
    return this.#enqueue(() =>
      keepScrollPosition(view.node, async () => {
        this.#sendCells();
        if (click.on !== "facets") {
          const shown = await this.#cellWriter.write(await this.#ask({ project, click }), false);
          await this.#exchange(project, watching());
          return shown;
        }
        const answer = await this.#exchange(project, watching(), {
          ...click,
          draft: this.#cellWriter.facetCell,
        });
        await this.#cellWriter.write(answer, true).catch(async (error) => {
          await this.#exchange(project, watching());
          throw error;
        });
        return [];
      }),
    );
  }

  /**
   * Requests the data for some views in one message, and redraws them.
   * @param {string} project
   * @param {View[]} views
   * @param {Click} [click]
   */
  async #exchange(project, views, click) {
    const needs = views.map((view) => view.needs());
    const looks = [...new Set(needs.flat().map((need) => need.look))];
    const answer = await this.#ask({
      project,
      click,
      looks: looks.map((look) => JSON.parse(look)),
    });
    views.forEach((view, i) =>
      view.update(
        answer.revision,
        needs[i].map(({ part, look }) => ({ part, json: answer.looks[looks.indexOf(look)] })),
      ),
    );
    await painted();
    // For the browser's profiler, and for bench/repaint.mjs.
    performance.mark("irefine:painted", { detail: { kernel: answer.milliseconds } });
    return answer;
  }

  /** @param {Record<string, unknown>} request */
  async #ask(request) {
    if (!this.#channel)
      throw new Error(
        "Cannot reach the table: this notebook has no IRefine kernel. Start one, and use Run All.",
      );
    const answer = await this.#channel.ask(request);
    this.#projects = answer.projects;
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

  /** @param {boolean} [always] even if no view follows the kernel */
  #refreshSoon(always) {
    if (always || [...this.views].some((view) => view.following)) {
      clearTimeout(this.#timer);
      // Ignore a failure: if the kernel has gone, its status signal reports that.
      this.#timer = window.setTimeout(
        () => this.#enqueue(() => this.#refreshFollowing()).catch(() => undefined),
        DEBOUNCE_MILLISECONDS,
      );
    }
  }

  async #refreshFollowing() {
    this.#sendCells();
    for (const project of (await this.#ask({})).projects) {
      const views = [...this.views].filter(
        (view) => view.project === project && view.following && view.follow(),
      );
      if (views.length > 0) await this.#exchange(project, views);
    }
    this.views.forEach((view) => view.checkKernel());
  }

  async #connect() {
    const kernel = this.#panel.sessionContext.session?.kernel;
    this.#channel = undefined;
    this.#markDisconnected();
    if (kernel && (kernel.name === "irefine" || (await kernel.info).implementation === "irefine")) {
      this.#channel = new Channel(kernel);
      this.#sendCells();
      this.#refreshSoon(true);
    }
  }

  #markDisconnected() {
    this.#projects = [];
    this.views.forEach((view) => view.checkKernel());
  }
}
