// The fields of %reconcile that choose a service, and its types and properties.
import { occurrences, replacing, valuesOf, withOption } from "../dialogs/call.js";
import { repeated } from "../dialogs/fields.js";
import { labelOf } from "../table/cell.js";
import { combobox, containing } from "../widgets/combobox.js";
import { button, h, redraw, select } from "../widgets/dom.js";
import { recall, remember, store } from "../widgets/remembered.js";
import { describeService, search } from "./service.js";

/** @import { Editing } from "../dialogs/form.js" */
/** @typedef {{ label: string, detail: string }} Known A service's name, and its address. */

/** @type {Known[]} */
const WELL_KNOWN = [{ label: "Wikidata", detail: "https://wikidata.reconci.link/en/api" }];

/**
 * Offers the services that were used before. None is contacted until it is chosen.
 * @param {Editing} editing
 */
export function servicePicker(editing) {
  const chosen = () => valuesOf(editing.call, "--service")[0] ?? "";
  const input = h("input.ir-input", {
    type: "text",
    value: chosen(),
    required: true,
    placeholder: "Choose one, or type its address",
    "aria-label": "Service",
  });
  const status = h("div.ir-help.ir-bar", { role: "status" });
  const describe = async () => {
    const address = chosen();
    status.replaceChildren();
    // The preview says why if the service does not answer.
    const found =
      address.includes("://") &&
      (await describeService(editing, editing.call).catch(() => undefined));
    if (!found || address !== chosen()) return;
    const label = String(found.manifest.name ?? address);
    remember("services", { label, detail: address }, ({ detail }) => detail);
    const forget = () => {
      store(
        "services",
        known().filter(({ detail }) => detail !== address),
      );
      status.lastChild?.remove();
    };
    redraw(status, [label, button("Forget this service", forget, { class: "ir-link" })]);
  };
  const choose = (/** @type {string} */ address) => {
    input.value = address;
    if (address === chosen()) return;
    editing.change(withOption(editing.call, "--service", address ? [address] : null));
    describe();
  };
  input.onchange = () => choose(input.value.trim());
  const node = combobox(
    input,
    (typed) => containing(services(editing), typed),
    ({ detail }) => choose(detail),
  );
  // Enter after typing an address is for looking at the service, not yet for sending it every row.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || input.value.trim() === chosen()) return;
    event.preventDefault();
    choose(input.value.trim());
  });
  describe();
  return h("div", {}, node, status);
}

/** @returns {Known[]} */
function known() {
  return recall("services", WELL_KNOWN);
}

/**
 * @param {Editing} editing
 * @returns {(Known & { tag?: string })[]}
 */
function services({ signature: { projects, table } }) {
  const others = projects.filter(({ name }) => name !== table?.project);
  const remembered = known();
  const unused = WELL_KNOWN.filter(
    ({ detail }) => !remembered.some((one) => one.detail === detail),
  );
  return [
    ...remembered,
    ...unused,
    ...others.map(({ name }) => ({ label: name, tag: "project", detail: name })),
  ];
}

/** @param {Editing} editing */
export function typePicker(editing) {
  return picker(editing, "types", "Type", "Any type", valuesOf(editing.call, "--type"), (type) =>
    editing.change(withOption(editing.call, "--type", type.length > 0 ? type : null)),
  );
}

/**
 * Other columns, each with the property of the service that it holds.
 * @param {Editing} editing
 */
export function propertyColumns(editing) {
  /** @type {(values: string[], onchange: (values: string[]) => void) => HTMLElement} */
  const draw = ([column = "", ...property], onchange) => {
    const menu = select(["", ...editing.columns], column, {
      "aria-label": "Column to compare",
      required: true,
    });
    menu.options[0].textContent = "Column…";
    menu.onchange = () => onchange([menu.value, ...property]);
    const box = picker(editing, "properties", "Property", "Property", property, (next) =>
      onchange([menu.value, ...(property = next)]),
    );
    box.querySelector("input")?.setAttribute("required", "");
    return h("div.ir-parts.ir-grow", {}, menu, box);
  };
  const given = occurrences(editing.call, "--property").map((values) => values.map(labelOf));
  return repeated(given, { add: "Add a column", blank: [], draw }, (all) => {
    const options = all
      .filter((values) => values.length > 1)
      .map((values) => ["--property", ...values]);
    editing.change(replacing(editing.call, ["--property"], options));
  });
}

/**
 * A box for a type or a property, with the service's suggestions. Other text is taken as an id.
 * @param {Editing} editing
 * @param {"types" | "properties"} kind
 * @param {string} label
 * @param {string} hint
 * @param {string[]} chosen its id and its name, either of which may be missing
 * @param {(chosen: string[]) => void} onchange
 */
function picker(editing, kind, label, hint, chosen, onchange) {
  const text = () => (chosen.length > 1 ? `${chosen[1]} (${chosen[0]})` : (chosen[0] ?? ""));
  const input = h("input.ir-input", {
    type: "text",
    value: text(),
    placeholder: hint,
    "aria-label": label,
  });
  const choose = (/** @type {string[]} */ next) => {
    chosen = [...new Set(next.filter(Boolean))];
    input.value = text();
    onchange(chosen);
  };
  input.onchange = () => input.value === text() || choose([input.value.trim()]);
  input.onfocus = () => input.select();
  return combobox(
    input,
    (typed) => search(editing, editing.call, kind, typed),
    ({ id, label: name }) => choose([id, name]),
  );
}
