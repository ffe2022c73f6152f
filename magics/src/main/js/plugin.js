import { grel } from "./grel.js";
import {
  IEditorLanguageRegistry,
  IEditorServices,
  INotebookTracker,
  IRenderMimeRegistry,
} from "./lab.js";
import { Connection } from "./notebook/connection.js";
import { MIME_TYPES, Output } from "./output.js";
import { h } from "./widgets/dom.js";
import { useEditors } from "./widgets/expression.js";

const STYLES = ["base", "table", "facets", "history", "clusters"];

/** @type {import("@jupyterlab/application").JupyterFrontEndPlugin<void>} */
export const plugin = {
  id: "irefine:plugin",
  description: "Point and click in IRefine's tables, facets, clusters and history.",
  autoStart: true,
  requires: [IRenderMimeRegistry, INotebookTracker, IEditorLanguageRegistry, IEditorServices],
  activate,
};

/**
 * @param {unknown} _app
 * @param {import("@jupyterlab/rendermime").IRenderMimeRegistry} rendermime
 * @param {import("@jupyterlab/notebook").INotebookTracker} notebooks
 * @param {import("@jupyterlab/codemirror").IEditorLanguageRegistry} languages
 * @param {import("@jupyterlab/codeeditor").IEditorServices} editors
 */
function activate(_app, rendermime, notebooks, languages, editors) {
  for (const name of STYLES) {
    const href = new URL(`style/${name}.css`, import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href }));
  }
  languages.addLanguage(grel);
  useEditors(editors);

  notebooks.forEach(Connection.of);
  notebooks.widgetAdded.connect((_, panel) => Connection.of(panel));
  const connectionFor = (/** @type {Node} */ node) => {
    const panel = notebooks.find((candidate) => candidate.node.contains(node));
    return panel && Connection.of(panel);
  };
  // Safe for untrusted notebooks: an output's data becomes text nodes, and never markup or code.
  rendermime.addFactory(
    {
      safe: true,
      mimeTypes: MIME_TYPES,
      createRenderer: ({ mimeType }) => new Output(mimeType, connectionFor),
    },
    0,
  );
}
