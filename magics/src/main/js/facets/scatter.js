import { h, redraw, svg } from "../widgets/dom.js";
import { drag, fractions } from "../widgets/drag.js";
import { typedBox } from "../widgets/typed-box.js";

/** @import { Facet } from "../types.js" */

/**
 * A scatter plot: drag a rectangle, or type a range for each axis.
 * @param {import("./card.js").Card} card
 * @returns {import("./card.js").Body}
 */
export function scatter(card) {
  const plot = h("div.ir-plot", {
    role: "img",
    "aria-label": "Scatter plot. Drag across it to select an area.",
  });
  const area = h("div.ir-area");
  /** @type {ReturnType<typeof typedBox>[]} */
  const boxes = [0, 1].map(() =>
    typedBox({}, () => choose(boxes.map((box) => box.node.value.trim() || ".."))),
  );
  const controls = h(
    "div",
    {},
    h(
      "div.ir-ends",
      {},
      boxes.map((box, i) => h("label", {}, h("span.ir-muted", {}, i ? "Up" : "Across"), box.node)),
    ),
    h("div.ir-muted", {}, "1..5 is at least 1, and below 5."),
  );

  const choose = (/** @type {string[]} */ ranges) => card.change({ do: "area", ranges });
  const outline = (/** @type {number[][]} */ [[left, right], [bottom, top]]) => {
    const percent = (/** @type {number} */ fraction) =>
      `${100 * Math.max(0, Math.min(1, fraction))}%`;
    area.hidden = false;
    area.style.inset = [1 - top, 1 - right, bottom, left].map(percent).join(" ");
  };

  plot.onpointerdown = async (press) => {
    /** @type {number[][]} */
    let spans = [];
    const end = await drag(press, plot, (event) => {
      spans = fractions(press, plot).map((start, axis) =>
        [start, fractions(event, plot)[axis]].sort((a, b) => a - b),
      );
      outline(spans);
    });
    const axes = [card.facet.x, card.facet.y];
    if (end === "dropped")
      choose(spans.map((span, i) => span.map((fraction) => valueAt(axes[i], fraction)).join("..")));
    else show(card.facet);
  };

  /** @param {Facet} facet */
  const show = (facet) => {
    const { config, side, squares } = facet;
    const most = Math.log1p(Math.max(...squares));
    const dot = (/** @type {number} */ points, /** @type {number} */ i) =>
      points > 0 &&
      svg("circle", {
        cx: (i % side) + 0.5,
        cy: side - Math.floor(i / side) - 0.5,
        r: 0.55,
        opacity: 0.3 + (0.7 * Math.log1p(points)) / most,
      });
    redraw(plot, [svg("svg", { viewBox: `0 0 ${side} ${side}` }, squares.map(dot)), area]);

    const axes = [
      { name: config.cx, ends: facet.x, chosen: [config.from_x, config.to_x] },
      { name: config.cy, ends: facet.y, chosen: [config.from_y, config.to_y] },
    ].map(({ name, ends: [min, max], chosen }) => ({
      name,
      min,
      max,
      chosen: config.inValues ? chosen : chosen.map((fraction) => min + fraction * (max - min)),
    }));
    outline(axes.map(({ min, max, chosen }) => chosen.map((value) => (value - min) / (max - min))));
    area.hidden = !facet.selects;
    const bound = (/** @type {number} */ value) =>
      Math.abs(value) > 1e308 ? "" : Number(value.toPrecision(12));
    axes.forEach(({ name, min, max, chosen }, i) => {
      boxes[i].show(facet.selects ? chosen.map(bound).join("..") : "");
      boxes[i].node.placeholder = `${min}..${max}`;
      boxes[i].node.ariaLabel = `Range of ${name}`;
    });
  };
  return { node: h("div", {}, plot, controls), show };
}

/**
 * The value at a fraction of an axis, rounded to about a pixel.
 * @param {number[]} axis
 * @param {number} fraction
 */
function valueAt([min, max], fraction) {
  const unit = 10 ** Math.floor(Math.log10((max - min) / 100));
  return Number((Math.round((min + fraction * (max - min)) / unit) * unit).toPrecision(12));
}
