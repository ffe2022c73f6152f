import { shownLabel, typeOf } from "../table/cell.js";

/** @import { PageModel } from "./model.js" */
/** @import { TableGrid } from "./table-grid.js" */
/** @import { GridCell } from "./types.js" */

export const LINE_PIXELS = 24;
export const PADDING_PIXELS = 8;
/** More than fit in the widest column. */
const MAX_CHARACTERS = 240;

/** Paints the cells on the data grid's canvas, in the colours of the current theme. */
export class Painter {
  theme = readTheme();
  #model;
  #ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );

  /** @param {PageModel} model */
  constructor(model) {
    this.#model = model;
  }

  restyle() {
    this.theme = readTheme();
  }

  /** @param {GridCell | string} cell or a column's name */
  measure(cell) {
    const isName = typeof cell === "string";
    this.#ruler.font = `${isName ? "600 " : ""}${this.theme.font}`;
    return this.#ruler.measureText(isName ? cell : oneLine(cell)).width;
  }

  /**
   * Paints all the cells on screen. The overlay covers the headers.
   * @param {CanvasRenderingContext2D} gc
   * @param {TableGrid} grid
   */
  paint(gc, grid) {
    const { firstRow, lastRow, firstColumn, lastColumn } = grid.area;
    const [rows, columns] = [grid.rowCount("body"), grid.columnCount("body")];
    const scale = gc.canvas.width / parseFloat(gc.canvas.style.width) || 1;
    gc.setTransform(scale, 0, 0, scale, 0, 0);
    gc.fillStyle = this.theme.background;
    gc.fillRect(0, 0, grid.viewportWidth, grid.viewportHeight);
    for (let column = firstColumn; column <= lastColumn && column < columns; column++) {
      const x = grid.headerWidth + grid.columnOffset("body", column) - grid.scrollX;
      for (let row = firstRow; row <= lastRow && row < rows; row++) {
        const y = grid.headerHeight + grid.rowOffset("body", row) - grid.scrollY;
        const size = [grid.columnSize("body", column), grid.defaultSizes.rowHeight];
        this.#paintCell(gc, { row, column }, [x, y, ...size]);
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} gc
   * @param {import("./types.js").Place} place
   * @param {number[]} bounds
   */
  #paintCell(gc, { row, column }, [x, y, width, height]) {
    const cell = this.#model.cell(row, column);
    const { theme } = this;
    const fill = (/** @type {string} */ colour, alpha = 1, box = [x, y, width, height]) => {
      Object.assign(gc, { fillStyle: colour, globalAlpha: alpha });
      gc.fillRect(box[0], box[1], box[2], box[3]);
      gc.globalAlpha = 1;
    };
    fill(theme.rule, 1, [x + width - 1, y, 1, height]);
    if (!cell) return fill(theme.muted, 0.12, [x + PADDING_PIXELS, y + 8, width * 0.5, 8]);
    if (cell.change) fill(theme.changed, 0.2);
    // In records mode, lines part the records and not their rows.
    if (!this.#model.line(row + 1)?.continuesRecord) {
      const colour = this.#model.page?.records ? theme.recordRule : theme.rule;
      fill(colour, 1, [x, y + height - 1, width, 1]);
    }

    const type = typeOf(cell.value);
    gc.font = `${type === "null" ? "italic " : ""}${theme.font}`;
    const text = fit(gc, oneLine(cell), width - 2 * PADDING_PIXELS);
    const length = (/** @type {string} */ part) => gc.measureText(part).width;
    const left = x + (type === "number" ? width - PADDING_PIXELS - length(text) : PADDING_PIXELS);
    // Spaces at the ends are shaded, since they are often all that is wrong with a text.
    const start = text.slice(0, text.length - text.trimStart().length);
    const end = text.trim() && text.slice(text.trimEnd().length);
    if (start) fill(theme.text, 0.22, [left, y + 5, length(start), 14]);
    if (end) fill(theme.text, 0.22, [left + length(text) - length(end), y + 5, length(end), 14]);
    gc.fillStyle = Reflect.get(theme, type) ?? theme.typed;
    gc.fillText(text, left, y + LINE_PIXELS - 8);
  }
}

function readTheme() {
  const style = getComputedStyle(document.body);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--jp-${name}`).trim();
  return {
    font: `${read("ui-font-size1")} ${read("ui-font-family")}`,
    background: read("layout-color1"),
    rule: "rgb(128 128 128 / 18%)",
    recordRule: "rgb(128 128 128 / 55%)",
    text: read("ui-font-color1"),
    muted: read("ui-font-color2"),
    null: read("ui-font-color3"),
    typed: read("mirror-editor-number-color"),
    error: read("error-color1"),
    changed: read("warn-color1"),
  };
}

/** @param {GridCell} cell */
function oneLine({ value, label }) {
  const type = typeOf(value);
  const text = type === "null" ? "null" : shownLabel(value, label);
  return `${type === "error" ? "⚠ " : ""}${text.slice(0, MAX_CHARACTERS)}`
    .replace(/\r\n?|\n/g, "↵")
    .replaceAll("\t", "⇥");
}

/**
 * The longest start of a text that fits, with an ellipsis if that is not all of it.
 * @param {CanvasRenderingContext2D} gc
 * @param {string} text
 * @param {number} width
 */
function fit(gc, text, width) {
  if (gc.measureText(text).width <= width) return text;
  const cut = (/** @type {number} */ length) =>
    `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…`;
  let [fits, overflows] = [0, text.length];
  while (overflows - fits > 1) {
    const middle = (fits + overflows) >> 1;
    if (gc.measureText(cut(middle)).width <= width) fits = middle;
    else overflows = middle;
  }
  return cut(fits);
}
