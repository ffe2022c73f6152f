import { dialogButton, openDialog } from "../widgets/dialog.js";
import { h, redraw } from "../widgets/dom.js";
import { LatestAnswer } from "../widgets/latest.js";
import { warning } from "../widgets/message.js";
import { OptionList } from "../widgets/option-list.js";
import { entityLink, entityPreview } from "./entity.js";
import { describeService, search } from "./service.js";

/** @import { Found, Kernel } from "./service.js" */

const PAUSE_MILLISECONDS = 250;

/**
 * Lets the user search the column's service for an entity, and see each one before choosing it.
 * @param {{ view: Kernel, column: string, label: string }} place `label` is the first text to search for
 * @param {Found[]} candidates those that the cell has, which are listed first
 * @param {Record<string, (entity: Found) => Promise<unknown>>} actions by their labels. Enter runs the last
 */
export async function openMatchSearch({ view, column, label }, candidates, actions) {
  const call = { magic: "judge", operands: [column] };
  const { manifest } = await describeService(view, call);
  const service = { viewUrl: manifest.view?.url, identifierSpace: manifest.identifierSpace };
  const input = h("input.ir-input", {
    type: "search",
    value: label,
    placeholder: "Search",
    "aria-label": "Search for an entity",
  });
  const notice = h("div.ir-notice");
  const details = h("section.ir-effect", { "aria-label": "Preview" });

  const act = async (/** @type {string} */ name) => {
    const { active } = list;
    if (!active || footer.ariaBusy === "true") return;
    footer.ariaBusy = "true";
    await actions[name](active).then(
      () => dialog.close(),
      (error) => redraw(notice, [warning(error.message, "error")]),
    );
    footer.ariaBusy = "false";
  };
  const names = Object.keys(actions);
  const buttons = names.map((name, i) =>
    dialogButton(name, i === names.length - 1 ? "accept" : "reject", () => act(name)),
  );
  /** @type {OptionList<Found>} */
  const list = new OptionList(input, "Entities", () => act(names[names.length - 1]), "dblclick");
  list.onActive = (entity) =>
    redraw(details, [
      h("h3", {}, entityLink(service, entity)),
      h("p.ir-muted", {}, [entity.id, entity.detail].filter(Boolean).join(": ")),
      entityPreview(manifest, entity),
    ]);
  const show = (/** @type {Found[]} */ found, /** @type {string} */ ifNone) => {
    const own = input.value === label ? candidates : [];
    const active = own.find(({ id }) => id === list.active?.id);
    const entries = [...own, ...found.filter(({ id }) => !own.some((one) => one.id === id))];
    redraw(details, [h("p.ir-muted", {}, ifNone)]);
    list.show(entries, active ? entries.indexOf(active) : 0);
    buttons.forEach((one) => (one.disabled = entries.length === 0));
  };
  const results = new LatestAnswer(
    async () => (input.value.trim() ? search(view, call, "entities", input.value) : []),
    (found) => {
      list.node.ariaBusy = "false";
      redraw(notice, [found instanceof Error && warning(found.message, "error")]);
      show(
        found instanceof Error ? [] : found,
        input.value.trim() ? "The service has found nothing." : "Type what to search for.",
      );
    },
    PAUSE_MILLISECONDS,
  );
  // The list is emptied at once, so that Enter cannot choose from the results of an earlier text.
  const find = (/** @type {number | undefined} */ pause) => {
    list.node.ariaBusy = "true";
    show([], "Searching…");
    results.renew(pause);
  };
  input.oninput = () => find(undefined);
  input.onkeydown = (event) => void list.takeKey(event);

  const source = h("span.ir-row-choice", {}, String(manifest.name ?? ""));
  const footer = h(
    "footer",
    {},
    notice,
    h(
      "div.ir-actions",
      {},
      source,
      dialogButton("Cancel", "reject", () => dialog.close()),
      buttons,
    ),
  );
  const panes = h("div.ir-panes", {}, h("div.ir-fields", {}, input, list.node), details);
  const dialog = openDialog(label ? `Find a match for ${label}` : "Find a match", [panes, footer]);
  dialog.classList.add("ir-wide");
  dialog.addEventListener("close", () => results.cancel());
  input.select();
  input.focus();
  find(0);
}
