import { button, h } from "../widgets/dom.js";
import { Grid } from "./grid.js";
import { Workbench } from "./workbench.js";

/**
 * A fixed table, such as a step's report or a preview. A link replaces it with the live table.
 * @param {import("../notebook/view.js").View} view
 * @param {import("../types.js").Page} table
 */
export function staticTable(view, table) {
  const grid = new Grid(table.message || "Rows");
  grid.show(table);
  const explore = () =>
    view.attempt(async () => {
      const page = await view.look({ at: "page", offset: 0, rows: Workbench.PAGE_ROWS });
      const workbench = new Workbench(view, page);
      node.replaceChildren(workbench.node);
      workbench.node.querySelector("button")?.focus();
      await view.refresh();
    });
  const node = h(
    "div",
    {},
    grid.node,
    h(
      "div.ir-bar.ir-footer",
      {},
      table.footer && h("span.ir-muted", {}, table.footer),
      view.project && button("Explore the table", explore, { class: "ir-link" }),
    ),
  );
  return node;
}
