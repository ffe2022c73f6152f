import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Cells } from "./cells.js";

/** The first cells. They stay first, so that every notebook starts from the same projects. */
export const LOADS = ["%load towns.csv", "%load t.csv --guess-types"];

const STATEMENTS = [
  "%sort n --reverse",
  "%transform n = value * 100",
  "%transform n = value + 1",
  "%transform city id = value + 'm'",
  "%remove-rows --where 'rowIndex == 0'",
  "%facet city --select oslo\n%transform n --selected = 0\n%unfacet city",
  "%lookup towns --on id --take size",
  "%edit 2 city typed",
  "%undo 1 # typed",
  "%swap 1 2",
];

/** How often each action is chosen. Reloads and restarts are rare, since each takes seconds. */
const WEIGHTS = {
  transform: 8,
  sort: 4,
  editCell: 8,
  removeRow: 4,
  select: 5,
  undoStep: 7,
  undoAndRedo: 3,
  moveStep: 5,
  typeCell: 10,
  changeCell: 4,
  moveCell: 4,
  mergeCells: 4,
  deleteCell: 4,
  undoCellAction: 2,
  runCell: 3,
  reload: 1.2,
  restart: 1.2,
};

const CLICKS = Object.keys(WEIGHTS).slice(0, Object.keys(WEIGHTS).indexOf("typeCell"));

/** Works a notebook by a seeded sequence of clicks and edits. */
export class RandomUser {
  log = [];
  counts = {};
  #seed = 0;
  #draws = 0;

  constructor(jupyter, notebook, name) {
    Object.assign(this, { jupyter, notebook, name, bench: notebook.workbench });
    this.cells = new Cells(jupyter, notebook);
  }

  async begin(seed) {
    [this.#seed, this.#draws, this.log] = [seed, 0, []];
    await this.cells.reset([
      ...LOADS,
      this.#pick(STATEMENTS.slice(0, 7)),
      "%transform city = value + '!'",
    ]);
    assert.equal(await this.cells.isOutOfDate(), false);
  }

  /** Does one thing. Half of the time, it first clicks Update if that is offered. */
  async act() {
    let left = this.#random() * Object.values(WEIGHTS).reduce((sum, weight) => sum + weight);
    const action = Object.keys(WEIGHTS).find((name) => (left -= WEIGHTS[name]) < 0);
    // Running the first load again parks the second, and so leaves only the other table.
    const hasTable = await this.bench.dock.getByRole("tab", { name: "t", exact: true }).isVisible();
    if ((await this.cells.isOutOfDate()) && (this.#random() < 0.5 || !hasTable)) await this.mend();
    const before = await this.notebook.sources();
    const mustStayCurrent = CLICKS.includes(action) && !(await this.cells.isOutOfDate());
    this.log.push(`${action} in ${JSON.stringify(before)}`);
    await this[action](before.length);
    await this.notebook.settled();
    if (mustStayCurrent) assert.equal(await this.cells.isOutOfDate(), false);
    const after = await this.notebook.sources();
    assert.doesNotMatch(after.join("\n"), /^%(undo|redo|move)\b(?!.*# typed)/m);
    if (String(after) !== String(before) || /^(reload|restart|runCell|undoAndRedo)$/.test(action))
      this.counts[action] = (this.counts[action] ?? 0) + 1;
  }

  /** Clicks Update until it succeeds. A cell that cannot run any more is deleted. */
  async mend() {
    for (let left = (await this.notebook.sources()).length; left > 0; left--) {
      await this.page.evaluate(() =>
        [...window.jupyterapp.shell.currentWidget.model.cells].forEach((cell) =>
          cell.outputs.clear(),
        ),
      );
      this.log.push(`update in ${JSON.stringify(await this.notebook.sources())}`);
      await this.cells.update();
      if (!(await this.cells.isOutOfDate())) return;
      const failed = (await this.cells.errors()).findIndex(Boolean);
      assert.ok(failed >= LOADS.length, "Update must succeed, or show the cell that fails.");
      await this.cells.command(failed, "delete-cell");
      if (!(await this.cells.isOutOfDate())) return;
    }
    assert.fail("Update never succeeded.");
  }

  get page() {
    return this.notebook.page;
  }

  transform() {
    const how = this.#pick(["To upper case", "To title case", "To lower case"]);
    return this.bench.columnMenu(this.#column(), "Common transforms", how);
  }

  sort() {
    return this.bench.columnMenu(this.#column(), "Sort", this.#pick(["Ascending", "Descending"]));
  }

  async editCell() {
    const row = await this.#row();
    if (row) await this.bench.edit(row, "city", `e${this.#draws}`);
    await this.#closeEditor();
  }

  async removeRow() {
    const row = await this.#row();
    if (row) await this.bench.rowMenu(row, "Remove this row");
  }

  async select() {
    await this.bench.columnMenu("city", "Facet", "Text facet");
    await this.#clickAny(this.bench.node.locator(".ir-choice"));
  }

  undoStep() {
    return this.#stepMenu(
      this.#pick(["Undo this step", "Undo it and the steps that depend on it"]),
    );
  }

  async undoAndRedo() {
    for (const name of ["Undo", "Redo"]) await this.#clickAny(this.bench.button(name));
  }

  moveStep() {
    return this.#stepMenu(this.#pick(["Move up", "Move down"]));
  }

  async typeCell(count) {
    const index = this.#random() < 0.5 ? count : this.#between(LOADS.length, count + 1);
    await this.cells.insert(index, this.#pick(STATEMENTS));
    await this.#mayRun(index);
  }

  changeCell(count) {
    return this.#onCell(count, (index) => this.notebook.edit(index, this.#pick(STATEMENTS)));
  }

  moveCell(count) {
    return this.#onCell(count - 1, (index) => this.cells.command(index, "move-cell-down"));
  }

  mergeCells(count) {
    return this.#onCell(count - 1, (index) => this.cells.command(index, "merge-cell-below"));
  }

  async deleteCell(count) {
    if (count > LOADS.length)
      await this.cells.command(this.#between(LOADS.length, count), "delete-cell");
  }

  async undoCellAction() {
    await this.cells.command(0, "undo-cell-action");
    const index = (await this.notebook.sources()).indexOf("%export out.csv");
    if (index >= 0) await this.cells.command(index, "delete-cell");
  }

  runCell(count) {
    return this.cells.run(this.#between(0, count));
  }

  async reload() {
    await this.notebook.close();
    await this.jupyter.open(this.name);
    await this.bench.ready();
  }

  async restart() {
    await this.notebook.restart();
    await this.notebook.ready();
    if (this.#random() < 0.5) await this.notebook.runAll();
  }

  async #onCell(end, change) {
    if (end <= LOADS.length) return;
    const index = this.#between(LOADS.length, end);
    await change(index);
    await this.#mayRun(index);
  }

  async #mayRun(index) {
    if (this.#random() < 0.7) await this.cells.run(index);
  }

  async #stepMenu(label) {
    await this.bench.section("History");
    if (
      !(await this.#clickAny(this.bench.node.getByRole("button", { name: /^Menu of step [1-9]/ })))
    )
      return;
    const item = this.page.locator(".lm-Menu-item", { hasText: label });
    if ((await item.getAttribute("aria-disabled")) === "true")
      await this.page.keyboard.press("Escape");
    else await item.click();
  }

  async #clickAny(locator) {
    const count = await locator.count();
    const target = count > 0 && locator.nth(this.#between(0, count));
    if (!target || !(await target.isEnabled())) return false;
    await this.notebook.click(target);
    return true;
  }

  /** An edit that is refused leaves its editor open. */
  async #closeEditor() {
    const editor = this.bench.node.locator(".ir-inline textarea");
    if (await editor.isVisible()) await editor.press("Escape");
  }

  async #row() {
    return Number(
      this.#pick((await this.bench.grid.locator(".ir-number").allTextContents()).slice(0, 4)),
    );
  }

  #column() {
    return this.#pick(["id", "city"]);
  }

  #pick(choices) {
    return choices[this.#between(0, choices.length)];
  }

  #between(from, to) {
    return from + Math.floor(this.#random() * (to - from));
  }

  #random() {
    const digest = createHash("sha256").update(`${this.#seed} ${this.#draws++}`).digest();
    return digest.readUInt32BE() / 2 ** 32;
  }
}
