// The ways into IRefine: from a data file, from the launcher, and from an empty notebook.
import {
  components,
  IDocumentManager,
  IFileBrowserFactory,
  ILauncher,
  INotebookTracker,
  ICommandPalette,
  PathExt,
  showErrorMessage,
} from "../lab.js";
import { learnNames } from "../names.js";
import { Connection } from "../notebook/connection.js";
import { recall, store } from "../widgets/remembered.js";
import { chooseFile, kernelOf, loadFile, useDocuments } from "./files.js";
import { StartHint } from "./hint.js";

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */

const OPEN_SELECTED = "irefine:open-selected-file";
const CHOOSE = "irefine:choose-file";
const DATA_FILES = '.jp-DirListing-item[data-isdir="false"]:not([data-file-type="notebook"])';
const KERNEL = { name: "irefine", display_name: "IRefine", language: "grel" };

/** @type {import("@jupyterlab/application").JupyterFrontEndPlugin<void>} */
export const startPlugin = {
  id: "irefine:start",
  description: "Opens a data file in a new IRefine notebook.",
  autoStart: true,
  requires: [IDocumentManager, INotebookTracker],
  optional: [IFileBrowserFactory, ICommandPalette, ...(ILauncher ? [ILauncher] : [])],
  activate,
};

/**
 * @param {JupyterFrontEnd} app
 * @param {import("@jupyterlab/docmanager").IDocumentManager} documents
 * @param {import("@jupyterlab/notebook").INotebookTracker} notebooks
 * @param {import("@jupyterlab/filebrowser").IFileBrowserFactory | null} browsers
 * @param {import("@jupyterlab/apputils").ICommandPalette | null} palette
 * @param {{ add(item: object): unknown } | null} [launcher]
 */
function activate(app, documents, notebooks, browsers, palette, launcher) {
  useDocuments(documents, notebooks);
  notebooks.forEach(watch);
  notebooks.widgetAdded.connect((_, notebook) => watch(notebook));

  const open = (/** @type {string | undefined} */ path) =>
    path &&
    openInNewNotebook(app, path).catch((error) =>
      showErrorMessage("Cannot make the notebook", error),
    );
  const browser = () => browsers?.tracker.currentWidget;
  app.commands.addCommand(OPEN_SELECTED, {
    label: "Open with IRefine",
    icon: components.spreadsheetIcon.bindprops({ stylesheet: "menuItem" }),
    execute: () => open(browser()?.selectedItems().next().value?.path),
  });
  app.contextMenu.addItem({ command: OPEN_SELECTED, selector: DATA_FILES, rank: 1.5 });
  app.commands.addCommand(CHOOSE, {
    label: "Clean a Data File",
    caption: "Open a data file in a new IRefine notebook",
    icon: components.spreadsheetIcon,
    execute: async ({ cwd }) => open(await chooseFile(String(cwd ?? browser()?.model.path ?? ""))),
  });
  launcher?.add({ command: CHOOSE, category: "Notebook", rank: 0 });
  palette?.addItem({ command: CHOOSE, category: "IRefine" });
}

/**
 * Makes a notebook beside a data file, and named after it. Notebook 7 opens it in another browser
 * tab, so the file to load is passed through the browser's storage.
 * @param {JupyterFrontEnd} app
 * @param {string} file
 */
async function openInNewNotebook({ commands, serviceManager: { contents } }, file) {
  const folder = PathExt.dirname(file);
  /** @type {{ name: string }[]} */
  const entries = (await contents.get(folder)).content;
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  const stem = PathExt.basename(file).replace(/(?<=.)\.[^.]*(\.(gz|bz2|zst|xz))?$/, "");
  let name = `${stem}.ipynb`;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}.ipynb`;
  const path = PathExt.join(folder, name);
  const content = { cells: [], metadata: { kernelspec: KERNEL }, nbformat: 4, nbformat_minor: 5 };
  await contents.save(path, { type: "notebook", format: "json", content });
  store("opening", { [path]: file });
  await commands.execute("docmanager:open", { path, factory: "Notebook" });
}

/**
 * Whenever a notebook gets an IRefine kernel, learns its names and loads the file that is waiting.
 * @param {import("@jupyterlab/notebook").NotebookPanel} notebook
 */
function watch(notebook) {
  const hint = new StartHint(notebook);
  const connection = Connection.of(notebook);
  let wasConnected = false;
  connection.changed.connect(() => {
    const isNew = connection.isConnected && !wasConnected;
    wasConnected = connection.isConnected;
    if (!isNew) return;
    // If the kernel has gone again, the names that the browser has kept will do.
    learnNames(kernelOf(notebook)).catch(() => undefined);
    const file = recall("opening", /** @type {Record<string, string>} */ ({}))[
      notebook.context.path
    ];
    if (!file) return;
    store("opening", {});
    hint.attempt(() => loadFile(notebook, file));
  }, hint);
}
