/** The docked panel of the open notebook, as a user works it. Rows are known by their numbers. */
export class Workbench {
  constructor(notebook) {
    this.notebook = notebook;
    this.page = notebook.page;
    this.dock = this.page.getByRole("region", { name: "IRefine workbench" });
    this.node = this.dock.locator(".ir-view:visible");
    this.grid = this.node.getByRole("grid");
    this.status = this.node.locator(".ir-status");
  }

  /** Waits until the panel shows a table, and has caught up with the notebook. */
  async ready() {
    await this.node.locator(".ir-size").waitFor();
    await this.notebook.settled();
  }

  button(name) {
    return this.node.getByRole("button", { name, exact: true });
  }

  header(column) {
    return this.grid
      .getByRole("columnheader")
      .filter({ has: this.page.locator(".ir-name > .ir-text").getByText(column, { exact: true }) });
  }

  row(number) {
    const text = number.toLocaleString("en");
    return this.grid
      .getByRole("row")
      .filter({ has: this.page.locator(".ir-number").getByText(text, { exact: true }) });
  }

  cell(row, column) {
    return this.row(row).locator(`[data-column=${JSON.stringify(column)}]`);
  }

  facet(title) {
    return this.node.getByRole("region", { name: `Facet ${title}` });
  }

  choice(label) {
    return this.node.getByRole("button", { name: new RegExp(`^${label} [\\d,]+$`) });
  }

  step(number) {
    return this.node.locator(`li[data-step="${number}"]`);
  }

  /** Opens a tab of the drawer, and gives its content. */
  async section(title) {
    const tab = this.node.locator(".ir-sections").getByRole("button", { name: title });
    if ((await tab.getAttribute("aria-expanded")) === "false") await this.notebook.click(tab);
    return this.node.getByRole("region", { name: title, exact: true });
  }

  /** Scrolls to a column by its name, or to a row by its position. */
  async goTo(place) {
    await this.ready();
    await this.notebook.typeOver(this.node.getByLabel("Go to row or column"), `${place}\n`);
    await this.notebook.settled();
  }

  async columnMenu(column, ...labels) {
    await this.#reveal(column);
    await this.notebook.menu(this.header(column).locator(".ir-name > .ir-text"), ...labels);
  }

  async tableMenu(...labels) {
    await this.ready();
    await this.notebook.menu(this.button("Table"), ...labels);
  }

  async rowMenu(row, ...labels) {
    await this.ready();
    await this.notebook.menu(this.row(row).getByRole("rowheader"), ...labels);
  }

  async edit(row, column, text) {
    await this.#reveal(column);
    await this.openEditor(row, column);
    await this.retype(text);
  }

  /** By Enter, since Playwright's double click reaches Firefox as two single ones. */
  async openEditor(row, column) {
    await this.cell(row, column).click({ position: { x: 12, y: 12 } });
    await this.page.keyboard.press("Enter");
    await this.node.locator(".ir-inline textarea:focus").waitFor();
  }

  /** Replaces the text of the open editor, and applies it. */
  async retype(text) {
    await this.node.locator(".ir-inline textarea").fill(text);
    await this.page.keyboard.press("Enter");
    await this.notebook.settled();
  }

  /** The names of the columns on screen. */
  async columns() {
    await this.ready();
    return this.grid.locator(".ir-name > .ir-text").allTextContents();
  }

  /** The texts of a column, in the rows on screen. */
  async column(name) {
    await this.#reveal(name);
    return this.grid
      .locator("[role=gridcell]")
      .evaluateAll(
        (cells, wanted) =>
          cells
            .filter((cell) => cell.dataset.column === wanted)
            .map((cell) => cell.firstChild.textContent),
        name,
      );
  }

  /** The text of the cell or header under the keyboard's cursor. */
  cursor() {
    return this.page.evaluate(() => {
      const id = document.activeElement.getAttribute("aria-activedescendant");
      return document.getElementById(id)?.firstChild?.textContent;
    });
  }

  async #reveal(column) {
    await this.ready();
    const [header, grid] = [this.header(column), await this.grid.boundingBox()];
    const box = (await header.count()) > 0 && (await header.boundingBox());
    const corner = await this.grid.locator(".ir-corner").boundingBox();
    if (!box || box.x < grid.x + corner.width - 1 || box.x + box.width > grid.x + grid.width + 1)
      await this.goTo(column);
  }
}
