import { components } from "../lab.js";
import { Grid } from "../table/grid.js";
import { button, h, iconButton, redraw } from "../widgets/dom.js";
import { messageLines, warning } from "../widgets/message.js";
import { number } from "../widgets/words.js";

/** @import { Page } from "../types.js" */
/** @import { Host } from "./output.js" */

const PAGE_ROWS = 10;

/**
 * A table in a cell's output. A step's examples are folded under its report, so that a notebook of
 * many steps stays short.
 * @param {Page} saved
 * @param {Host} host
 */
export function tableOutput(saved, host) {
  const [headline, ...remarks] = messageLines(saved);
  const table = pagedTable(saved, host);
  return /^Step \d+: /.test(saved.message ?? "")
    ? [h("details", {}, h("summary", {}, headline), table), ...remarks]
    : [headline, ...remarks, table];
}

/**
 * Only the first page is saved. The others come from the kernel, which has the table as it is now.
 * @param {Page} saved
 * @param {Host} host
 */
function pagedTable(saved, host) {
  const grid = new Grid(saved.message || "Rows");
  const footer = h("div.ir-bar.ir-footer");
  const failure = h("div");
  const node = h("div", {}, grid.node, footer, failure);
  const { call, loaded } = saved.origin ?? {};
  const options = loaded
    ? [["--rows", String(Math.min(PAGE_ROWS, saved.rows.length))]]
    : call?.magic === "show" && (call.options ?? []).filter(([name]) => name !== "--page");
  const home = saved.page ?? 1;

  const attempt = async (/** @type {() => unknown} */ work) => {
    node.ariaBusy = "true";
    try {
      failure.replaceChildren();
      await work();
    } catch (error) {
      failure.append(warning(/** @type {Error} */ (error).message, "error"));
    }
    node.ariaBusy = "false";
  };
  const turnTo = (/** @type {number} */ page) => () =>
    attempt(async () => {
      const look = { magic: "show", options: [...(options || []), ["--page", String(page)]] };
      show(page === home ? saved : await host.view().look({ at: "magic", ...look }));
    });
  const show = (/** @type {Page} */ table) => {
    const { page = 1, pages = Math.ceil(table.matching / table.rows.length) } = table;
    const pager = [
      iconButton(components.caretLeftIcon, "Previous page", turnTo(page - 1), {
        "aria-disabled": page === 1,
      }),
      h("span.ir-muted", {}, `${number(page)} of ${number(pages)}`),
      iconButton(components.caretRightIcon, "Next page", turnTo(page + 1), {
        "aria-disabled": page === pages,
      }),
    ];
    const range = table.footer.replace(/\. Next: %show.*/s, "");
    grid.show(table);
    redraw(footer, [
      h("span.ir-muted.ir-grow", {}, table === saved ? range : `${range}, from the kernel now`),
      options && pages > 1 && h("span.ir-bar", {}, pager),
      options &&
        button("Open the workbench", () => attempt(host.openWorkbench), { class: "ir-link" }),
    ]);
  };
  show(saved);
  return node;
}
