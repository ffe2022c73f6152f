import assert from "node:assert/strict";
import { before, test } from "node:test";

const TABLE = [
  "n,parity",
  ...Array.from({ length: 25 }, (_, i) => `${i + 1},${i % 2 ? "even" : "odd"}`),
].join("\n");

export function keeping(jupyter) {
  let notebook, page;

  before(async () => {
    jupyter.write("numbers.csv", TABLE);
    notebook = await jupyter.create("keep.ipynb", [
      "%load numbers.csv --guess-types",
      "%transform n = value * 2",
      "%facet parity",
      "%show",
    ]);
    page = notebook.page;
    await notebook.runAll();
  });

  test("magics and GREL are highlighted, and Tab completes", async () => {
    const styled = page.locator(".jp-Cell").nth(1).locator(".cm-line span");
    assert.deepEqual(await styled.allTextContents(), ["%transform", "=", "value", "*", "2"]);

    await page.locator(".jp-Cell").nth(2).locator(".cm-content").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" --select ev");
    await page.keyboard.press("Tab");
    await page.locator(".jp-Completer-item").getByText("even").click();
    await page.locator(".cm-content").getByText("--select even").waitFor();
    await notebook.edit(2, "%facet parity");
  });

  test("an output turns its pages, and comes back to the saved one", async () => {
    const table = notebook.view(3);
    await notebook.click(table.getByRole("button", { name: "Next page" }));
    await table.getByText("11 to 20 of 25 rows, 2 columns, from the kernel now").waitFor();
    await notebook.click(table.getByRole("button", { name: "Previous page" }));
    await table.getByText("1 to 10 of 25 rows, 2 columns", { exact: true }).waitFor();
  });

  test("the workbench follows a typed cell, whose step goes where it stands", async () => {
    await notebook.select(0);
    await notebook.command("notebook:insert-cell-below");
    await notebook.edit(1, "%transform n = if(value == 1, 100, value)");
    await notebook.run(1);
    assert.equal((await notebook.workbench.column("n"))[0], "200");
  });

  test("without its kernel, outputs stay as they were saved, and the workbench is empty", async () => {
    await notebook.shutDown();
    await notebook.workbench.dock.getByText("No table is loaded.").waitFor();
    await notebook.scrollToTop();
    const table = notebook.view(0);
    await notebook.click(table.getByRole("button", { name: "Next page" }));
    await table.getByRole("alert").getByText("has no IRefine kernel").waitFor();
    await table.getByText("1 to 10 of 25 rows").waitFor();
    await notebook.close();
  });

  test("Notebook 7 reopens it, and takes clicks once it has run", async () => {
    notebook = await jupyter.open("keep.ipynb", "notebook");
    await notebook.runAll();
    await notebook.workbench.columnMenu("n", "Sort", "Descending");
    assert.equal((await notebook.workbench.column("n"))[0], "200");
    assert.ok((await notebook.sources()).includes("%sort n --reverse"));
    await notebook.close();
  });
}
