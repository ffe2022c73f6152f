import { components, SplitPanel } from "../lab.js";
import { Connection } from "../notebook/connection.js";
import { h } from "../widgets/dom.js";
import { panelOf } from "./layout.js";
import { Workbench } from "./workbench.js";

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook" */

const SHARE_OF_WINDOW = 0.64;
/** In a narrower window, the file browser is closed to make room. */
const WIDE_WINDOW_PIXELS = 1800;
const HINT = "Open a notebook that uses the IRefine kernel, and its table is shown here.";

/**
 * The side panel that shows the workbench of the current notebook. It opens when a notebook loads
 * its first table, and steps aside for other documents.
 */
export class Dock {
  #hint = h("div.ir-empty", {}, HINT);
  #panel = panelOf("irefine-live", [this.#hint]);
  #shell;
  #notebooks;
  /** @type {Map<NotebookPanel, Workbench>} */
  #workbenches = new Map();
  /** @type {WeakSet<object>} The notebooks that have had a table. */
  #loaded = new WeakSet();
  #steppedAside = false;
  #sized = false;

  /**
   * @param {JupyterFrontEnd["shell"]} shell
   * @param {INotebookTracker} notebooks
   */
  constructor(shell, notebooks) {
    this.#shell = shell;
    this.#notebooks = notebooks;
    this.#panel.id = "irefine-workbench";
    this.#panel.addClass("ir-dock");
    Object.assign(this.#panel.title, { icon: components.spreadsheetIcon, caption: "IRefine" });
    Object.assign(this.#panel.node, { role: "region", ariaLabel: "IRefine workbench" });
    shell.add(this.#panel, "right", { rank: 10 });

    notebooks.forEach((notebook) => this.of(notebook));
    notebooks.widgetAdded.connect((_, notebook) => this.of(notebook));
    notebooks.currentChanged.connect(() => this.#follow());
    shell.currentChanged?.connect(() => this.#follow());
  }

  /** @param {NotebookPanel} notebook */
  of(notebook) {
    return this.#workbenches.get(notebook) ?? this.#add(notebook);
  }

  /** @param {string} [project] */
  open(project) {
    const notebook = this.#notebooks.currentWidget;
    if (notebook && project) this.of(notebook).select(project);
    if (!this.#panel.isVisible) this.#shell.activateById(this.#panel.id);
    if (!this.#sized) this.#takeRoom();
  }

  /** Moves the keyboard focus to the grid, or from the workbench back to the notebook. */
  toggleFocus() {
    const notebook = this.#notebooks.currentWidget;
    if (this.#panel.node.contains(document.activeElement)) {
      notebook?.activate();
    } else {
      this.open();
      if (notebook) this.of(notebook).activate();
    }
  }

  restyle() {
    this.#workbenches.forEach((workbench) => workbench.restyle());
  }

  /** @param {NotebookPanel} notebook */
  #add(notebook) {
    const connection = Connection.of(notebook);
    const workbench = new Workbench(connection);
    this.#workbenches.set(notebook, workbench);
    workbench.hide();
    this.#panel.addWidget(workbench);
    connection.changed.connect(() => {
      if (connection.projects.length > 0 && !this.#loaded.has(notebook)) {
        this.#loaded.add(notebook);
        this.#steppedAside = true;
        this.#follow();
      }
    }, workbench);
    notebook.disposed.connect(() => {
      this.#workbenches.delete(notebook);
      workbench.dispose();
      this.#follow();
    });
    this.#follow();
    return workbench;
  }

  #follow() {
    const current = this.#notebooks.currentWidget;
    this.#workbenches.forEach((workbench, notebook) => workbench.setHidden(notebook !== current));
    this.#hint.hidden = current !== null && this.#workbenches.has(current);
    const inFront = this.#shell.currentWidget;
    if (inFront && this.#loaded.has(inFront)) {
      if (this.#steppedAside) this.open();
      this.#steppedAside = false;
    } else if (this.#panel.isVisible) {
      this.#steppedAside = true;
      this.#collapse("Right");
    }
  }

  /** Neither shell can set a side's width, so this resizes the split panel around it. */
  #takeRoom() {
    this.#sized = true;
    if (window.innerWidth < WIDE_WINDOW_PIXELS) this.#collapse("Left");
    let split = this.#panel.parent;
    while (split && !(split instanceof SplitPanel)) split = split.parent;
    const left = (split?.widgets[0].node.offsetWidth ?? 0) / window.innerWidth;
    const share = (1 - left) * SHARE_OF_WINDOW;
    split?.setRelativeSizes([left, 1 - left - share, share]);
  }

  /**
   * The shells of JupyterLab and Notebook both have these methods, but share no type.
   * @param {"Left" | "Right"} side
   */
  #collapse(side) {
    Reflect.get(this.#shell, `collapse${side}`)?.call(this.#shell);
  }
}
