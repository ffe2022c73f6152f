import assert from "node:assert/strict";
import { before, test } from "node:test";

const MESSY = `id,city,status,amount
1,Lyon,shipped,10
2, lyon ,Shipped,25
3,São Paulo,cancelled,30
4,Sao Paulo,pending,45
5,São Paulo,shipped,50
6,OSLO,pending,n/a
7,Oslo,shipped,990
`;

const CLEAN = `id,city,status,amount
1,Lyon,shipped,10
2,Lyon,shipped,25
4,São Paulo,pending,45
5,São Paulo,shipped,50
6,Oslo,pending,60
`;

/** One story: each test goes on where the last one ended. */
export function cleaning(jupyter) {
  let notebook, bench, view, page;
  const choice = (label) => bench.choice(label);
  const step = (number) => bench.step(number);
  const lastWritten = async () => (await notebook.sources()).at(-2);

  before(async () => {
    jupyter.write("messy.csv", MESSY);
    notebook = await jupyter.create("clean.ipynb", ["%load messy.csv", "%export clean.csv"]);
    await notebook.run(0);
    ({ workbench: bench, page } = notebook);
    view = bench.node;
  });

  test("a choice selects rows, and a step takes them", async () => {
    await bench.columnMenu("status", "Facet", "Text facet");
    await bench.columnMenu("city", "Facet", "Text facet");
    await notebook.click(choice("cancelled"));
    assert.deepEqual(await bench.column("id"), ["3"]);
    assert.equal(
      await view.getByRole("region", { name: "Facet city" }).getByRole("listitem").count(),
      1,
    );

    await bench.tableMenu("Remove 1 matching row");
    assert.equal(await lastWritten(), `%remove-rows --where 'cells.status.value == "cancelled"'`);
    await notebook.click(view.getByRole("button", { name: "Clear the selection" }));
  });

  test("an expression is previewed as it is typed, and a mistake leaves no cell", async () => {
    const sources = await notebook.sources();
    await bench.columnMenu("city", "Transform…");
    await page.keyboard.type(".trim().toTitlecas()");
    await page.keyboard.press("Enter");
    await notebook.dialog.getByRole("alert").getByText("toTitlecase").waitFor();
    assert.deepEqual(await notebook.sources(), sources);

    await notebook.dialog.getByRole("textbox").fill("value.trim().toTitlecase()");
    await notebook.dialog.getByRole("row", { name: "5 OSLO Oslo" }).waitFor();
    await notebook.apply();
    assert.deepEqual(await view.locator("[data-changed]").allTextContents(), ["Lyon", "Oslo"]);
  });

  test("a cluster is merged into the value that is chosen", async () => {
    await bench.columnMenu("city", "Cluster and edit…");
    await notebook.dialog.getByRole("button", { name: "São Paulo 1" }).click();
    await notebook.click(notebook.dialog.getByRole("button", { name: "Merge 1 cluster" }));
    await notebook.dialog.getByText("0 clusters").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await lastWritten(), "%mass-edit city --from 'Sao Paulo' --to 'São Paulo'");
  });

  test("a choice and a cell are edited in place", async () => {
    await choice("Shipped").hover();
    await view.getByRole("button", { name: "Edit Shipped", exact: true }).click();
    await bench.retype("shipped");
    await choice("shipped").getByText("4").waitFor();

    await bench.edit(5, "amount", "60");
    assert.equal(await lastWritten(), "%edit amount 60 --row id 6 --was n/a");
  });

  test("a range is dragged on a histogram", async () => {
    await bench.columnMenu("amount", "Facet", "Number facet");
    const bars = view.getByRole("img", { name: "Histogram" }).locator("span");
    await notebook.drag(bars.nth(Math.floor((await bars.count()) / 2)), bars.last());
    await notebook.drop();
    assert.deepEqual(await bench.column("amount"), ["990"]);
    await bench.tableMenu("Remove 1 matching row");
    await bench.tableMenu("Close all facets");
  });

  test("a step shows what it touches, and the table after it", async () => {
    await step(3).getByRole("button").first().hover();
    await view.getByText("Step 3 changes city. It depends on 2.").waitFor();
    await view.locator(".ir-wire-names").getByText("city").hover();
    await view.getByText("city: step 2 changes it, step 3 changes it.").waitFor();

    await notebook.click(step(0).getByRole("button", { name: "As loaded" }));
    assert.equal((await bench.column("id")).length, 7);
    await notebook.click(view.getByRole("button", { name: "Back to the present" }));
  });

  test("a dragged step shows where it may go, and goes there", async () => {
    await notebook.drag(step(4), step(1));
    await view.getByText(/^Not there: .*status/).waitFor();
    const places = await view
      .locator("li[data-step]")
      .evaluateAll((rows) => rows.map((row) => row.dataset.place));
    assert.deepEqual(places.slice(0, 5), ["blocked", "blocked", "allowed", "allowed", "held"]);
    await notebook.dragOn(step(2));
    await notebook.drop();
    assert.match((await notebook.sources())[2], /^%mass-edit status/);
  });

  test("a buried step is undone from its menu", async () => {
    await bench.columnMenu("status", "Common transforms", "To upper case");
    await bench.columnMenu("amount", "Convert", "To number");
    await notebook.menu(view.getByRole("button", { name: "Menu of step 7" }), "Undo this step");
    assert.doesNotMatch((await notebook.sources()).join("\n"), /toUppercase|%undo/);
  });

  test("the clicks, Restart and Run All, and nbconvert export the same file", async () => {
    await notebook.run((await notebook.sources()).length - 1);
    assert.equal(jupyter.take("clean.csv"), CLEAN);

    await notebook.restart();
    await notebook.runAll();
    assert.equal(jupyter.take("clean.csv"), CLEAN);

    await notebook.close();
    await jupyter.execute("clean.ipynb");
    assert.equal(jupyter.take("clean.csv"), CLEAN);
  });
}
