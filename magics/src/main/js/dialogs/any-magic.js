import { learnNames } from "../names.js";
import { containing } from "../widgets/combobox.js";
import { openDialog } from "../widgets/dialog.js";
import { h } from "../widgets/dom.js";
import { OptionList } from "../widgets/option-list.js";
import { openStep } from "./step-dialog.js";

/** Clicks do these by editing the notebook, and not by adding a magic to it. */
const WITHOUT_DIALOGS = ["History", "Facets"];

/**
 * Lists all the magics, including those of plugins, and opens the dialog of the one that is chosen.
 * @param {import("./form.js").Table & { attempt(work: () => Promise<unknown>): unknown }} view
 */
export async function chooseMagic(view) {
  const entries = (await learnNames(view)).magics
    .filter(({ area }) => !WITHOUT_DIALOGS.includes(area))
    .map(({ name, area, help }) => ({
      name,
      label: `%${name}`,
      tag: area,
      detail: help.split(". ")[0].replaceAll("`", ""),
    }));
  const search = h("input.ir-input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the magics",
  });
  const list = new OptionList(search, "Magics", (/** @type {typeof entries[0]} */ { name }) => {
    dialog.close();
    view.attempt(() => openStep(view, { magic: name }));
  });
  search.oninput = () => list.show(containing(entries, search.value));
  search.onkeydown = (event) => void list.takeKey(event);
  const dialog = openDialog("All operations", [search, list.node]);
  dialog.classList.add("ir-tall");
  list.show(entries);
  search.focus();
}
