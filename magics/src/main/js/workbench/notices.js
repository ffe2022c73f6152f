// The banners that say when the workbench is not showing what Run All would give.
import { loadChosenFile } from "../start/files.js";
import { button, h } from "../widgets/dom.js";
import { warning } from "../widgets/message.js";

/** @import { View } from "./view.js" */

/** @param {import("../notebook/connection.js").Connection} connection */
export function outOfDateNotice(connection) {
  const { projects, outOfDate } = connection;
  const failure = h("div");
  const catchUp = (/** @type {string} */ label) =>
    button(
      label,
      async () => {
        failure.ariaBusy = "true";
        await connection
          .catchUp()
          .catch((error) => failure.replaceChildren(warning(error.message, "error")));
        failure.ariaBusy = "false";
      },
      { class: "ir-primary" },
    );
  if (projects.length === 0)
    return h(
      "div.ir-empty",
      {},
      h("p", {}, "No table is loaded. Run a cell with %load FILE."),
      catchUp("Run the notebook"),
      button(
        "Open a data file…",
        () =>
          loadChosenFile().catch((error) =>
            failure.replaceChildren(warning(error.message, "error")),
          ),
        { class: "ir-link" },
      ),
      failure,
    );
  return (
    outOfDate.length > 0 &&
    h("div", {}, banner("ir-out-of-date", outOfDate.join(" "), [catchUp("Update")]), failure)
  );
}

/** @param {View} view */
export function pastOrPreviewNotice(view) {
  const { page, previewed } = view;
  if (previewed) {
    const actions = Object.entries(previewed.actions ?? {}).map(([label, action], i) =>
      button(label, () => view.attempt(action), { class: i === 0 && "ir-primary" }),
    );
    return banner("ir-preview", previewed.text, [
      ...actions,
      button("Cancel", () => view.preview(null)),
    ]);
  }
  const when = page.step === 0 ? "as it was loaded" : `after step ${page.step}`;
  return (
    page.step !== page.position &&
    banner("ir-past", `This is the table ${when}.`, [
      button("Back to the present", () => view.visit(undefined), { class: "ir-primary" }),
    ])
  );
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function banner(kind, text, buttons) {
  return h("div.ir-bar.ir-banner", { class: kind }, h("span.ir-grow", {}, text), buttons);
}
