import assert from "node:assert/strict";
import { before, test } from "node:test";

/** One story: each test goes on where the last one ended. */
export function summaries(jupyter) {
  let notebook, bench, dialog, preview;
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const press = async (name) => {
    await dialog.getByRole("button", { name, exact: true }).click();
    await dialog.waitFor({ state: "detached" });
    await bench.ready();
    return (await notebook.sources()).at(-1);
  };

  before(async () => {
    jupyter.write("branches.csv", "branch,district\nHill,North\nQuay,South\nMill,South\n");
    jupyter.write("fines.csv", "branch,fine\nHill,1.5\nQuay,2\nMill,4\nPark,9\n");
    notebook = await jupyter.create("summaries.ipynb", ["%load branches.csv\n%load fines.csv"]);
    await notebook.run(0);
    ({ workbench: bench, dialog } = notebook);
    preview = dialog.getByRole("region", { name: "Preview" });
  });

  test("a join names its unmatched rows before it is applied", async () => {
    await bench.columnMenu("branch", "Edit column", "Join with another project…");
    await field("Project").selectOption("branches");
    await field("Keep").selectOption("inner");
    await preview.getByText('such as "Park". Such rows were removed').waitFor();
    assert.equal(await press("Join"), "%join branches --on branch --how inner");
  });

  test("a summary lists its results in order, and becomes a project", async () => {
    await bench.columnMenu("district", "Summarise by this column…");
    await dialog.getByRole("button", { name: "Add a result" }).click();
    await field("Result").last().selectOption("--mean");
    await field("Of").last().selectOption("fine");
    await preview.getByText("mean_fine").waitFor();
    assert.equal(
      await press("Summarise"),
      "%group district --count --mean fine --as fines-by-district",
    );
  });

  test("a chart is previewed, and then drawn in the notebook", async () => {
    await bench.columnMenu("district", "Chart…");
    await dialog.locator("summary").first().click();
    await field("mean_fine").check();
    await preview.getByAltText("mean_fine by district").waitFor();
    assert.equal(await press("Add to the notebook"), "%chart district mean_fine");
    await notebook.page.locator(".jp-Notebook").getByAltText("mean_fine by district").waitFor();
  });

  test("a lookup allows small differences", async () => {
    jupyter.write("visits.csv", "branch,day\nHill,1\nquay.,2\n");
    notebook = await jupyter.create("copies.ipynb", ["%load branches.csv\n%load visits.csv"]);
    await notebook.run(0);
    ({ workbench: bench, dialog } = notebook);
    await bench.columnMenu("branch", "Edit column", "Add columns from another project…");
    await field("Project").selectOption("branches");
    await field("district").check();
    await field("Allow small differences in the first pair of columns").check();
    assert.match(await press("Add"), /^%lookup branches .*--fuzzy/);
    assert.deepEqual(await bench.column("district"), ["North", "South"]);
  });

  test("a copy is compared with the project that it was made from", async () => {
    await bench.tableMenu("Projects", "Copy this project…");
    assert.equal(await press("Copy"), "%copy --as visits-copy");
    await bench.edit(2, "branch", "Quay");
    await bench.tableMenu("Changes", "Compare with another project…");
    await field("Older project").selectOption("visits");
    await dialog.getByLabel("This table's column").selectOption("day");
    await press("List every change");
    assert.deepEqual(await bench.column("old"), ["quay."]);
  });
}
