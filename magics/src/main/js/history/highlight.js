import { nameOf, useOf } from "./graph.js";

/** @import { History } from "../types.js" */

/**
 * Highlights what is connected to the step or column under the pointer, and dims the rest.
 * @param {HTMLElement} list
 * @param {History} history
 * @param {EventTarget | null} target
 * @returns {string} a description of what is highlighted
 */
export function highlight(list, history, target) {
  const near = (/** @type {string} */ name) =>
    Number((target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name)) || NaN);
  const lit = aroundWire(history, near("data-wire")) ?? aroundStep(history, near("data-step"));
  for (const [name, chosen] of Object.entries({
    "data-wire": lit?.wires,
    "data-step": lit?.steps,
  })) {
    for (const element of list.querySelectorAll(`[${name}]`)) {
      element.classList.toggle(
        "ir-dim",
        chosen !== undefined && !chosen.includes(Number(element.getAttribute(name))),
      );
    }
  }
  return lit?.words ?? "";
}

/**
 * @param {History} history
 * @param {number} lane
 */
function aroundWire({ wires }, lane) {
  const wire = wires[lane];
  if (!wire) return undefined;
  const uses = wire.uses.map(({ step, use }) => `step ${step} ${verb(use)} it`);
  return {
    wires: [lane],
    steps: wire.uses.map((use) => use.step),
    words: `${nameOf(wire)}: ${uses.join(", ") || "no step touches it"}.`,
  };
}

/**
 * @param {History} history
 * @param {number} index
 */
function aroundStep({ wires, steps }, index) {
  const step = steps[index - 1];
  if (!step?.drawn) return undefined;
  const touched = wires.filter((wire) => useOf(wire, index));
  const users = steps
    .filter((later) => later.drawn && later.dependsOn.includes(index))
    .map((later) => later.index);
  const uses = touched.map((wire) => `${verb(useOf(wire, index))} ${nameOf(wire)}`);
  if (["rows", "opaque"].includes(step.kind))
    uses.unshift(step.kind === "rows" ? "removes or reorders rows" : "works across rows");
  const sentences = [
    `Step ${index} ${uses.join(", ") || "touches no column"}.`,
    step.dependsOn.length > 0 && `It depends on ${step.dependsOn.join(", ")}.`,
    users.length > 0 && `It is needed by ${users.join(", ")}.`,
  ];
  return {
    wires: touched.map((wire) => wires.indexOf(wire)),
    steps: [index, ...step.dependsOn, ...users],
    words: sentences.filter(Boolean).join(" "),
  };
}

/** @param {string | undefined} use */
function verb(use) {
  return use === "filters" ? "selects by" : use;
}
