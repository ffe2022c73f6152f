// An entity as the service presents it: a link to its page, and its preview.
import { h } from "../widgets/dom.js";
import { describeService } from "./service.js";

/** @import { Recon } from "../types.js" */
/** @import { Found, Kernel, Manifest } from "./service.js" */

const HOVER_MILLISECONDS = 350;

/** A service's text could name a script, so only a web address is ever linked or shown. */
const WEB = /^https?:\/\/\S+$/i;

/**
 * @param {Pick<Recon, "viewUrl" | "identifierSpace">} service
 * @param {Found} entity
 * @param {import("../widgets/dom.js").Attributes} [attributes]
 */
export function entityLink({ viewUrl, identifierSpace = "" }, { id, label }, attributes = {}) {
  const href = viewUrl ? viewUrl.replaceAll("{{id}}", () => id) : identifierSpace + id;
  return WEB.test(href)
    ? h("a", { href, target: "_blank", rel: "noopener noreferrer", ...attributes }, label)
    : h("span", attributes, label);
}

/**
 * The service's own preview of an entity, if it has one. No script in it can run.
 * @param {Manifest} manifest
 * @param {Found} entity
 */
export function entityPreview({ preview }, { id, label }) {
  const src = String(preview?.url ?? "").replaceAll("{{id}}", encodeURIComponent(id));
  if (!WEB.test(src)) return undefined;
  const size = { width: preview?.width, height: preview?.height };
  return h("iframe.ir-entity-preview", {
    sandbox: "",
    referrerpolicy: "no-referrer",
    title: `Preview of ${label}`,
    ...size,
    src,
  });
}

/**
 * Shows an entity's description and preview while the pointer rests on its name.
 * @param {HTMLElement} name
 * @param {Found} entity
 * @param {{ view: Kernel, column: string }} place of the cell
 */
export function previewOnHover(name, entity, { view, column }) {
  const show = async () => {
    const { left, top, bottom } = name.getBoundingClientRect();
    const card = h(
      "div.ir-entity-card.irefine-live",
      { role: "tooltip", popover: "manual" },
      h(
        "div.ir-bar",
        {},
        h("span.ir-headline.ir-grow", {}, entity.label),
        h("span.ir-count", {}, entity.id),
      ),
      entity.detail && h("div.ir-muted", {}, entity.detail),
    );
    card.style.left = `${Math.min(left, window.innerWidth - 440)}px`;
    if (bottom < window.innerHeight / 2) card.style.top = `${bottom + 4}px`;
    else card.style.bottom = `${window.innerHeight - top + 4}px`;
    // As a child of the name, the card goes when the table is redrawn.
    name.append(card);
    card.showPopover();
    const service = await describeService(view, { magic: "judge", operands: [column] }).catch(
      () => undefined,
    );
    card.append((card.isConnected && service && entityPreview(service.manifest, entity)) || "");
  };
  let timer = 0;
  name.onpointerenter = () =>
    (timer = window.setTimeout(() => name.isConnected && show(), HOVER_MILLISECONDS));
  name.onpointerleave = () => {
    clearTimeout(timer);
    name.querySelector(".ir-entity-card")?.remove();
  };
}
