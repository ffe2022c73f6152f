import assert from "node:assert/strict";
import { before, test } from "node:test";

const TABLE = [
  "n,parity",
  ...Array.from({ length: 25 }, (_, i) => `${i + 1},${i % 2 ? "even" : "odd"}`),
].join("\n");

export function keeping(jupyter) {
  let notebook, page;
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await notebook.settled();
    }
  };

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

  test("a click in one output reaches the others, and the saved output can be had back", async () => {
    await notebook.click(notebook.view(2).getByRole("button", { name: "even 12" }));
    const table = notebook.view(4);
    await table.scrollIntoViewIfNeeded();
    await table.getByText("1–10 of 12 matching rows").waitFor();
    await notebook.click(table.getByRole("button", { name: "Live" }));
    await table.getByText("1–10 of 25 rows").waitFor();

    await notebook.click(notebook.view(2).getByRole("button", { name: "even 12" }));
    assert.equal((await notebook.sources()).length, 4);
  });

  test("the keyboard alone pages, edits and opens menus, and the table stays where it is", async () => {
    const table = notebook.view(3);
    await table.getByRole("grid").scrollIntoViewIfNeeded();
    await table.getByRole("button", { name: "n", exact: true }).click();
    await page.locator(".lm-Menu").waitFor();
    await press("Escape", "ArrowDown", "PageDown", "ArrowDown");
    assert.equal(await focused(), "number 24");

    const top = () =>
      page.evaluate(() => document.activeElement.closest("table").getBoundingClientRect().top);
    const from = await top();
    await press("Enter", "7", "Enter");
    assert.equal((await notebook.sources()).at(-2), "%edit 12 n json:7 --was 24");
    assert.equal(await focused(), "number 7");
    assert.ok(Math.abs((await top()) - from) < 5);

    await press("ArrowLeft", "Enter", "Enter");
    assert.equal((await notebook.sources()).at(-2), "%star --where 'rowIndex == 11'");
  });

  test("an inserted cell's step goes where it stands, and a deleted cell is noticed", async () => {
    await notebook.select(0);
    await notebook.command("notebook:insert-cell-below");
    await notebook.edit(1, "%transform n = if(value == 1, 100, value)");
    await notebook.run(1);
    const table = notebook.view(6);
    await notebook.click(table.getByRole("button", { name: "Previous page" }));
    assert.equal((await notebook.column(table, "n"))[0], "number 200");

    await notebook.select(1);
    await notebook.command("notebook:delete-cell");
    await notebook.view(5).scrollIntoViewIfNeeded();
    await notebook.view(5).getByText("The cell of step 1 has been deleted.").waitFor();
  });

  test("without its kernel, an output is as it was saved and says so", async () => {
    await notebook.shutDown();
    const table = notebook.view(5);
    await table.getByText("This is the saved output.").waitFor();
    assert.equal((await notebook.column(table, "n"))[0], "number 2");
    await notebook.click(table.getByRole("button", { name: "Next page" }));
    await table.getByRole("alert").getByText("has no IRefine kernel").waitFor();
    await notebook.close();
  });

  test("Notebook 7 reopens it, and takes clicks once it has run", async () => {
    notebook = await jupyter.open("keep.ipynb", "notebook");
    const table = notebook.view(0);
    await table.getByText("This is the saved output.").waitFor();
    await notebook.run(0);
    await notebook.columnMenu(table, "n", "Sort descending");
    assert.equal((await notebook.column(table, "n"))[0], "number 25");
    assert.equal((await notebook.sources())[1], "%sort n --reverse");
    await notebook.close();
  });
}
