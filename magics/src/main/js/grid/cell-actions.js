import { Clipboard } from "../lab.js";
import { columnMenu } from "../menus/column-menu.js";
import { rowMenu } from "../menus/row-menu.js";
import { tableMenu } from "../menus/table-menu.js";
import { reconCellMenu, reconNode } from "../reconcile/cell.js";
import { shownLabel, typeOf } from "../table/cell.js";
import { select } from "../widgets/dom.js";
import { openEditor } from "../widgets/inline-editor.js";
import { openMenu } from "../widgets/menu.js";
import { number } from "../widgets/words.js";

/** @import { Recon } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { GridCell, GridPage, Place } from "./types.js" */
/**
 * A cell as the user saw it. The table may change before the click is sent.
 * @typedef {GridCell & { row: number, column: string, revision: number | undefined }} Seen
 */

const TYPES = ["text", "number", "boolean", "date", "null"];

/** What a click or a key does at a place in the grid. */
export class CellActions {
  #view;
  #grid;

  /**
   * @param {import("../workbench/view.js").View} view
   * @param {import("./table-grid.js").TableGrid} grid
   */
  constructor(view, grid) {
    this.#view = view;
    this.#grid = grid;
  }

  /** @param {Place} place */
  activate(place) {
    this.#grid.moveTo(place);
    return Math.min(place.row, place.column) < 0 ? this.openMenu(place) : this.edit(place);
  }

  /** @param {Place} place */
  openMenu(place) {
    const view = this.#view;
    return view.attempt(async () => {
      view.requirePresent();
      const items = await this.#menu(place);
      if (items) openMenu(view, this.#grid.overlay.element(place), items);
    });
  }

  /** @param {Place} place */
  edit(place) {
    return this.#withCell(place, (cell) => this.#edit(place, cell));
  }

  /** @param {Place} place */
  copy(place) {
    return this.#withCell(place, ({ label }) => Clipboard.copyToSystem(label));
  }

  /**
   * @param {Place} place
   * @param {Recon} recon
   */
  reconLines(place, recon) {
    return reconNode(recon, {
      place: { view: this.#view, column: this.#grid.model.columns[place.column] },
      openMenu: () => this.openMenu(place),
      judge: (decision, alike) =>
        this.#withCell(place, (cell) => this.#judge(cell, decision, alike)),
    });
  }

  /**
   * @param {Place} place
   * @returns {Promise<Item[] | undefined>}
   */
  async #menu(place) {
    const view = this.#view;
    const { model } = this.#grid;
    if (place.row < 0)
      return place.column < 0
        ? tableMenu(view, view.page)
        : columnMenu(view, view.page, model.columns[place.column]);
    const line = model.line(place.row);
    if (place.column < 0)
      return line && rowMenu(view, /** @type {GridPage} */ (model.page), line.index);
    const cell = await this.#seen(place);
    return cell && this.#cellMenu(place, cell);
  }

  /**
   * @param {Place} place
   * @param {Seen} cell
   * @returns {Item[]}
   */
  #cellMenu(place, cell) {
    const { value, label, column, recon } = cell;
    const option =
      typeOf(value) === "error" ? ["--error"] : label ? ["--select", label] : ["--blank"];
    const call = { magic: "facet", operands: [column], options: [option] };
    const judging = recon
      ? reconCellMenu(recon, (decision, alike) => this.#judge(cell, decision, alike), {
          view: this.#view,
          column,
          label,
        })
      : [];
    return [
      ...judging,
      "-",
      { label: "Edit…", run: async () => this.#edit(place, cell) },
      { label: "Copy", run: async () => Clipboard.copyToSystem(label) },
      {
        label: "Select the rows with this value",
        run: () => this.#view.click({ on: "facets", do: "open", ...call }),
      },
    ];
  }

  /**
   * @param {Seen} cell
   * @param {string[]} decision
   * @param {boolean} alike
   */
  #judge({ row, column, label, revision }, decision, alike) {
    this.#view.requirePresent();
    return this.#view.run(
      {
        magic: "judge",
        operands: [column],
        options: alike ? [["--value", label], decision] : [decision],
      },
      alike ? { revision } : { revision, row },
    );
  }

  /**
   * @param {Place} place
   * @param {Seen} cell
   */
  #edit(place, { value, label, row, column, revision }) {
    const view = this.#view;
    const onEdit = view.previewed?.onEdit;
    if (!onEdit) view.requirePresent();
    const hasValue = !["null", "error"].includes(typeOf(value));
    const held = hasValue ? shownLabel(value, label) : "";
    const usual = view.summary(column)?.type.replace("blank", "text") ?? "text";
    const heldType = hasValue ? typeOf(value) : usual;
    const type = select(TYPES, heldType, { "aria-label": "Type" });
    const store = (/** @type {boolean} */ alike) => async (/** @type {string} */ text) => {
      if (text === held && type.value === heldType) return;
      // An emptied number, date or boolean has no value left.
      const kind = text === "" && type.value !== "text" ? "null" : type.value;
      await view.click({ on: "cell", revision, row, column, text, type: kind, alike });
    };
    openEditor(
      this.#grid.overlay.element(place) ?? this.#grid.node,
      { label: `${column} in row ${number(row)}`, text: held, extras: onEdit ? [] : [type] },
      onEdit
        ? { Apply: async (text) => onEdit(row, column, text) }
        : { Apply: store(false), "Apply to all alike": store(true) },
    );
  }

  /**
   * @param {Place} place
   * @param {(cell: Seen) => unknown} action
   */
  #withCell(place, action) {
    return this.#view.attempt(async () => {
      const cell = await this.#seen(place);
      if (cell) await action(cell);
    });
  }

  /**
   * The cell at a place, if it is loaded. A long text is fetched whole.
   * @param {Place} place
   * @returns {Promise<Seen | undefined>}
   */
  async #seen({ row, column }) {
    const view = this.#view;
    const { model } = this.#grid;
    const [cell, line] = [model.cell(row, column), model.line(row)];
    if (!cell || !line) return undefined;
    const seen = {
      ...cell,
      row: line.number,
      column: model.columns[column],
      revision: view.revision,
    };
    if (!cell.cut) return seen;
    const one = { offset: row, rows: 1, firstColumn: column, columnCount: 1 };
    const page = await view.look({
      at: "page",
      ...view.shown,
      sort: view.sort,
      whole: true,
      ...one,
    });
    if (page.revision !== seen.revision)
      throw new Error("Cannot read that cell: the table has just changed. Try again.");
    return { ...seen, value: page.rows[0][0], label: page.rows[0][0] };
  }
}
