/** The cells of the open notebook, as a user edits them, and the banner that says they differ. */
export class Cells {
  constructor(jupyter, notebook) {
    this.jupyter = jupyter;
    this.notebook = notebook;
    this.page = notebook.page;
    const { dock } = notebook.workbench;
    this.updateButton = dock.getByRole("button", { name: /^(Update|Run the notebook)$/ });
  }

  /** Replaces all cells, and brings the kernel up to date with them. */
  async reset(sources) {
    await this.page.evaluate((texts) => {
      const { sharedModel } = window.jupyterapp.shell.currentWidget.model;
      const old = sharedModel.cells.length;
      sharedModel.insertCells(
        old,
        texts.map((source) => ({ cell_type: "code", source })),
      );
      sharedModel.deleteCellRange(0, old);
      sharedModel.clearUndoHistory();
    }, sources);
    await this.update();
  }

  async insert(index, source) {
    await this.page.evaluate(
      ([i, text]) =>
        void window.jupyterapp.shell.currentWidget.model.sharedModel.insertCell(i, {
          cell_type: "code",
          source: text,
        }),
      [index, source],
    );
  }

  /** Gives one of JupyterLab's commands, such as `delete-cell`, on a cell. */
  async command(index, name) {
    await this.notebook.select(index);
    await this.notebook.command(`notebook:${name}`);
  }

  /** Runs a cell, and gives its error, if any. */
  async run(index) {
    await this.notebook.run(index);
    return (await this.errors())[index];
  }

  errors() {
    return this.page.evaluate(() =>
      [...window.jupyterapp.shell.currentWidget.model.cells].map(
        (cell) => cell.outputs.toJSON().find((output) => output.evalue)?.evalue,
      ),
    );
  }

  async isOutOfDate() {
    await this.notebook.settled();
    return this.updateButton.isVisible();
  }

  /** Clicks Update, if the workbench offers it. */
  async update() {
    if (await this.isOutOfDate()) await this.notebook.click(this.updateButton);
  }

  /** Exports from a new last cell, which is deleted again. Gives the file, or else the `error`. */
  async export() {
    const index = (await this.notebook.sources()).length;
    await this.insert(index, "%export out.csv");
    const error = await this.run(index);
    await this.command(index, "delete-cell");
    return error ? { error } : { file: this.jupyter.take("out.csv") };
  }
}
