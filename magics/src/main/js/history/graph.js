// The graph beside the steps. Each column is a line in its own lane, and each row draws one slice.
import { h, svg } from "../widgets/dom.js";

/** @import { Step, Wire } from "../types.js" */

const LANE = 14;
const HEIGHT = 24;
const MIDDLE = HEIGHT / 2;
const COLOURS = 8;

/** @type {Record<string, string>} The shape of each use, around the origin. */
const GLYPHS = {
  changes: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  adds: "M-5-5h10v10h-10z",
  renames: "M0-6l6 6l-6 6l-6-6z",
  moves: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  removes: "M-4-4l8 8m0-8l-8 8",
  reads: "M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  filters: "M-5-4h10l-5 8z",
};

/** @param {number} lane */
const x = (lane) => (lane + 0.5) * LANE;
/** @param {number} lane */
const marks = (lane) => ({
  "data-wire": lane,
  style: { "--wire": `var(--ir-wire-${lane % COLOURS})` },
});

/**
 * @param {Wire} wire
 * @param {number} step
 */
export function useOf(wire, step) {
  return wire.uses.find((use) => use.step === step)?.use;
}

/** @param {Wire} wire */
export function nameOf(wire) {
  return wire.names.join(" → ");
}

/**
 * The key to the graph: each column's name in the colour of its line.
 * @param {Wire[]} wires
 */
export function wireNames(wires) {
  return wires.map((wire, lane) => h("span", marks(lane), nameOf(wire)));
}

/**
 * @param {Wire[]} wires
 * @param {Step | undefined | null} step undefined for the table as loaded, and null for an empty slice
 */
export function wiresAt(wires, step) {
  const index = step?.index ?? 0;
  const lines = wires.map((wire, lane) => {
    const use = useOf(wire, index);
    const isThere = step
      ? step.drawn && wire.first <= index && index <= wire.last
      : step !== null && useOf(wire, wire.first) !== "adds";
    const d = `M${x(lane)} ${use === "adds" ? MIDDLE : 0}V${use === "removes" ? MIDDLE : HEIGHT}`;
    return (
      isThere &&
      svg(
        "g",
        marks(lane),
        svg("path", { d, class: "ir-wire-grip" }),
        svg("path", { d, class: "ir-wire" }),
      )
    );
  });
  const used = wires.flatMap((wire, lane) => (useOf(wire, index) ? [lane] : []));
  const glyphs = used.map((lane) => {
    const use = useOf(wires[lane], index) ?? "";
    return svg("path", {
      ...marks(lane),
      d: GLYPHS[use],
      transform: `translate(${x(lane)} ${MIDDLE})`,
      class: `ir-glyph ir-${use}`,
    });
  });
  const spansAll = step?.drawn && ["rows", "opaque"].includes(step.kind);
  const [from, to] = spansAll ? [-0.3, wires.length - 0.7] : [used[0], used.at(-1) ?? 0];
  const tie =
    (spansAll || used.length > 1) &&
    svg("path", { d: `M${x(from)} ${MIDDLE}H${x(to)}`, class: `ir-tie ir-${step?.kind}` });
  return svg(
    "svg",
    { width: wires.length * LANE, height: HEIGHT, "aria-hidden": true },
    lines,
    tie,
    glyphs,
  );
}
