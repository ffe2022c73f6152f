import { grel } from "../grel.js";
import { ICompletionProviderManager } from "../lab.js";

const WORDS_OF_THE_CELL = "CompletionProvider:context";

/**
 * Leaves completion in IRefine's cells to the kernel. JupyterLab also offers the words of the cell,
 * and in merging the two lists it assumes that a completion starts with what was typed. That is
 * false for one that adds a quote or corrects the case, so it would repeat the typed text.
 * @type {import("@jupyterlab/application").JupyterFrontEndPlugin<void>}
 */
export const completionPlugin = {
  id: "irefine:completion",
  description: "Leaves Tab completion in IRefine's cells to the kernel.",
  autoStart: true,
  optional: [ICompletionProviderManager],
  activate(app, manager) {
    app.started.then(() => {
      const provider = manager?.getProviders().get(WORDS_OF_THE_CELL);
      if (!provider) return;
      const fetch = provider.fetch.bind(provider);
      provider.fetch = async (/** @type {any[]} */ ...request) =>
        request[1].editor?.model.mimeType === grel.mime
          ? { start: 0, end: 0, items: [] }
          : fetch(...request);
    });
  },
};
