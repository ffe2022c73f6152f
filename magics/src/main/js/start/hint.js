import { Widget } from "../lab.js";
import { Connection } from "../notebook/connection.js";
import { button, h } from "../widgets/dom.js";
import { loadChosenFile, loadUploadedFile, openLoad } from "./files.js";

const HINT = "Start with your data, or type %load FILE in the cell below.";

/** A line above an empty IRefine notebook, which says how to start. */
export class StartHint extends Widget {
  #text = h("div", { role: "status" }, HINT);

  /** @param {import("@jupyterlab/notebook").NotebookPanel} notebook */
  constructor(notebook) {
    super();
    /** @type {(label: string, work: () => Promise<unknown>, look?: string) => HTMLElement} */
    const way = (label, work, look = "ir-link") =>
      button(label, () => this.attempt(work), { class: look });
    this.node.className += " irefine-live ir-start";
    Object.assign(this.node, { role: "region", ariaLabel: "Getting started" });
    this.node.append(
      this.#text,
      h(
        "div.ir-bar",
        {},
        way("Choose a file…", () => loadChosenFile(notebook), "ir-primary"),
        way("Upload a file…", () => loadUploadedFile(notebook)),
        way("Paste a table…", () => openLoad(notebook, { expression: "" })),
        way("From the web…", () => openLoad(notebook, {})),
      ),
    );

    const connection = Connection.of(notebook);
    const showIfEmpty = () => {
      const cells = [...(notebook.model?.cells ?? [])];
      const isEmpty = cells.every(
        (cell) => cell.type !== "code" || !cell.sharedModel.getSource().trim(),
      );
      this.setHidden(!(connection.isConnected && isEmpty));
    };
    notebook.content.modelContentChanged.connect(showIfEmpty, this);
    connection.changed.connect(showIfEmpty, this);
    notebook.contentHeader.addWidget(this);
    showIfEmpty();
  }

  /**
   * Shows that the work is under way, since the kernel may still be starting, and why if it fails.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    this.#text.textContent = "One moment…";
    this.#text.textContent = await work().then(
      () => HINT,
      (error) => error.message,
    );
  }
}
