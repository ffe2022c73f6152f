import assert from "node:assert/strict";
import { test } from "node:test";

const TABLE = "name,fee\nAda Lane,12\nMary Jo Nye,7\nCy Moss,30\n";

/** Adding a column by typing examples, and then showing what changed. */
export function examples(jupyter) {
  let notebook;
  const press = async (name) => {
    await notebook.dialog.getByRole("button", { name }).click();
    await notebook.dialog.waitFor({ state: "detached" });
  };

  test("typing one result fills the column, and accepting writes the plain magic", async () => {
    notebook = await jupyter.create("examples.ipynb", [`%%load --as people\n${TABLE}`]);
    await notebook.runAll();
    const bench = notebook.workbench;
    await bench.columnMenu("name", "Edit column", "Add a column by example…");
    await press("Type examples");
    await bench.edit(1, "name 2", "Lane");
    await bench.button("Accept").waitFor();
    assert.deepEqual(await bench.column("name 2"), ["Lane", "Nye", "Moss"]);
    await notebook.click(bench.button("Accept"));
    const magic = `%add-column 'name 2' --from name = value.split(" ")[-1]`;
    assert.ok((await notebook.sources()).some((source) => source.includes(magic)));
  });

  test("a report is written, and the changes become a project", async () => {
    const bench = notebook.workbench;
    await bench.tableMenu("Changes", "Write a report…");
    await press("Write");
    await bench.status.getByText("Wrote a report of 1 step").waitFor();
    await bench.tableMenu("Changes", "Compare with another project…");
    await notebook.page.keyboard.press("Escape");
    await bench.tableMenu("Changes", "Show changes…");
    await notebook.dialog.getByText("Added name 2.").first().waitFor();
    await press("List every change");
    assert.deepEqual(await bench.column("new"), ["Lane", "Nye", "Moss"]);
  });
}
