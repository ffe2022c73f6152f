// The properties that %extend fetches, and the settings that the service has for each.
import { has, occurrences, replacing, valuesOf } from "../dialogs/call.js";
import { combobox } from "../widgets/combobox.js";
import { h, redraw } from "../widgets/dom.js";
import { tickList } from "../widgets/tick-list.js";
import { describeService, search } from "./service.js";

/** @import { Cell } from "../types.js" */
/** @import { Editing } from "../dialogs/form.js" */
/** @import { Found, Setting } from "./service.js" */

/** @param {Editing} editing */
export function extensionProperties(editing) {
  const chosen = () => valuesOf(editing.call, "--property");
  /** @type {Map<string, string>} The name of each property on offer, by its id. */
  const offered = new Map(chosen().map((id) => [id, id]));
  /** @type {Setting[]} */
  let settings = [];
  const list = h("div");
  const settingRows = h("div");
  const problem = h("div.ir-problem", { role: "status" });
  const input = h("input.ir-input", {
    type: "text",
    placeholder: "Search, or type an id",
    "aria-label": "Search for a property",
  });

  const choose = (/** @type {string[]} */ ids) => {
    const kept = occurrences(editing.call, "--setting").filter(([id]) => ids.includes(String(id)));
    const options = [
      ...(ids.length > 0 ? [["--property", ...ids]] : []),
      ...kept.map((one) => ["--setting", ...one]),
    ];
    editing.change(replacing(editing.call, ["--property", "--setting"], options));
    drawSettings();
  };
  const drawSettings = () => {
    input.setCustomValidity(chosen().length > 0 ? "" : "Choose a property.");
    redraw(
      settingRows,
      settings.length > 0
        ? chosen().map((id) => settingsOf(id, offered.get(id) ?? id, settings, editing))
        : [],
    );
  };
  const draw = () => {
    const about = { label: "Properties", labels: Object.fromEntries(offered) };
    redraw(list, [offered.size > 0 && tickList([...offered.keys()], chosen(), choose, about)]);
    drawSettings();
  };
  const add = (/** @type {Pick<Found, "id" | "label">} */ { id, label }) => {
    offered.set(id, label);
    input.value = "";
    choose([...new Set([...chosen(), id])]);
    draw();
  };
  const searchBox = combobox(
    input,
    (typed) => (typed ? search(editing, editing.call, "properties", typed) : []),
    add,
  );
  input.addEventListener("keydown", (event) => {
    const id = input.value.trim();
    if (event.key !== "Enter" || !id) return;
    event.preventDefault();
    add({ id, label: id });
  });

  const learn = async () => {
    const { manifest, options } = await describeService(editing, editing.call);
    if (!manifest.extend) throw new Error("This service does not say that it can add columns.");
    // The key that reconciled the column is needed here too.
    const missing = options.filter(([name]) => !has(editing.call, name));
    if (missing.length > 0) editing.change(replacing(editing.call, [], missing));
    settings = manifest.extend.property_settings ?? [];
    (await search(editing, editing.call, "properties", "")).forEach(({ id, label }) =>
      offered.set(id, label),
    );
  };
  draw();
  learn()
    .catch((error) => (problem.textContent = error.message))
    .then(draw);
  return h("div", {}, searchBox, problem, list, settingRows);
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Setting[]} settings
 * @param {Editing} editing
 */
function settingsOf(id, name, settings, editing) {
  const rows = settings.map((setting) => {
    const isThis = (/** @type {Cell[]} */ one) => one[0] === id && one[1] === setting.name;
    const given = occurrences(editing.call, "--setting").find(isThis)?.[2];
    const input = settingControl(setting, given ?? setting.default, (value) => {
      const others = occurrences(editing.call, "--setting").filter((one) => !isThis(one));
      const all =
        value === setting.default || value === "" ? others : [...others, [id, setting.name, value]];
      editing.change(
        replacing(
          editing.call,
          ["--setting"],
          all.map((one) => ["--setting", ...one]),
        ),
      );
    });
    return h(
      "label.ir-field",
      { title: setting.help_text },
      h("span.ir-label", {}, setting.label),
      h("div.ir-control", {}, input),
    );
  });
  return h("details.ir-more", {}, h("summary", {}, `Settings for ${name}`), rows);
}

/**
 * @param {Setting} setting
 * @param {Cell | undefined} value
 * @param {(value: Cell) => void} onchange gets a number or a boolean where the setting is one
 */
function settingControl({ type, choices = [] }, value, onchange) {
  if (type === "select") {
    const options = choices.map((choice) =>
      h("option", { value: choice.value, selected: choice.value === value }, choice.name),
    );
    const menu = h("select.ir-input", {}, options);
    menu.onchange = () => onchange(menu.value);
    return menu;
  }
  const input =
    type === "checkbox"
      ? h("input", { type, checked: value === true })
      : h("input.ir-input", {
          type: type === "number" ? type : "text",
          value: String(value ?? ""),
        });
  input.oninput = () =>
    onchange(
      type === "checkbox"
        ? input.checked
        : type === "number" && input.value
          ? input.valueAsNumber
          : input.value,
    );
  return input;
}
