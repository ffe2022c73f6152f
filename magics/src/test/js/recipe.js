import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { Cells } from "./cells.js";

const LOAD = "%load t.csv --guess-types";
const HUNDRED = "%transform n = value * 100";
const SHOUT = "%transform city = value + '!'";

/** A reconciliation service whose one candidate for a value is named after it. */
async function answer(request, response) {
  const form = request.method === "POST" ? await readText(request) : request.url.split("?")[1];
  const queries = Object.entries(JSON.parse(new URLSearchParams(form).get("queries") ?? "{}"));
  const results = queries.map(([key, { query }]) => [
    key,
    { result: [{ id: query, name: `City of ${query}`, score: 50, match: false, type: [] }] },
  ]);
  const manifest = { name: "Cities", identifierSpace: "urn:id", schemaSpace: "urn:schema" };
  const body = queries.length > 0 ? Object.fromEntries(results) : manifest;
  response.setHeader("Content-Type", "application/json").end(JSON.stringify(body));
}

/** Each test starts from cells of its own, in one notebook and one kernel. */
export function recipe(jupyter) {
  const service = createServer(answer);
  let notebook, bench, cells, page;
  const steps = async () => (await notebook.sources()).slice(1);
  const stepMenu = (number, label) =>
    notebook.menu(bench.node.getByRole("button", { name: `Menu of step ${number}` }), label);
  const exportAs = async (name) => {
    await bench.tableMenu("Export…");
    await notebook.dialog.getByRole("textbox").first().fill(name);
    await notebook.dialog.getByRole("button", { name: "Export", exact: true }).click();
    await notebook.dialog.waitFor({ state: "detached" });
  };

  before(async () => {
    await once(service.listen(0, "127.0.0.1"), "listening");
    jupyter.write("t.csv", "id,city,n\nc,Lyon,1\na,oslo,2\nb,Oslo,3\n");
    jupyter.write("my orders.csv", "id,amount\na,5\n");
    notebook = await jupyter.create("recipe.ipynb", [LOAD]);
    ({ workbench: bench, page } = notebook);
    cells = new Cells(jupyter, notebook);
    await notebook.runAll();
    await bench.section("History");
  });
  after(() => service.close());

  test("Undo removes a statement, and Redo or Jupyter's own undo brings it back", async () => {
    await cells.reset([LOAD, HUNDRED, SHOUT]);
    await stepMenu(1, "Undo this step");
    assert.deepEqual(await steps(), [SHOUT]);
    await notebook.click(bench.button("Redo"));
    assert.deepEqual(await steps(), [HUNDRED, SHOUT]);
    await stepMenu(1, "Move down");
    assert.deepEqual(await steps(), [SHOUT, HUNDRED]);
    await stepMenu(2, "Undo this step");
    await cells.command(0, "undo-cell-action");
    assert.equal(await cells.isOutOfDate(), false);
    assert.deepEqual(await bench.column("n"), ["100", "200", "300"]);
  });

  test("a step moves into the middle of a cell, and Jupyter's undo takes that back whole", async () => {
    const both = `${SHOUT}\n%sort id`;
    await cells.reset([LOAD, HUNDRED, both]);
    await stepMenu(1, "Move down");
    assert.deepEqual(await steps(), [SHOUT, HUNDRED, "%sort id"]);
    assert.equal(await cells.isOutOfDate(), false);
    await cells.command(0, "undo-cell-action");
    assert.deepEqual(await steps(), [HUNDRED, both]);
  });

  test("Undo on the step of a deleted cell loses no other step", async () => {
    await cells.reset([LOAD, HUNDRED, SHOUT]);
    await cells.command(1, "delete-cell");
    assert.match((await cells.export()).error, /step 1 has been deleted/);
    await stepMenu(1, "Undo this step");
    await notebook.runAll();
    assert.match((await cells.export()).file, /c,Lyon!,1\n/);
  });

  test("a cascade names every step that it takes out", async () => {
    await cells.reset([LOAD, "%rename n m\n%add-column k --from m = value", "%sort k"]);
    await stepMenu(2, "Undo this step");
    await notebook.click(bench.button("Undo those steps too"));
    await bench.status.getByText(/Took out step 2 .* and step 3 /).waitFor();
    assert.deepEqual(await steps(), ["%rename n m"]);
  });

  test("quick matches are all made, share a cell, and stay on their rows after a sort", async () => {
    const address = `http://127.0.0.1:${service.address().port}/`;
    await cells.reset([LOAD, `%reconcile city --service ${address}`]);
    await bench.ready();
    await bench.node
      .getByRole("button", { name: "Match this cell" })
      .evaluateAll((buttons) => buttons.slice(0, 2).forEach((button) => button.click()));
    await notebook.settled();
    assert.match((await steps())[1], /^%judge .* --row id c\n%judge .* --row id a$/);
    await cells.insert(1, "%sort n --reverse");
    await cells.run(1);
    await bench.ready();
    await bench.cell(1, "city").getByRole("button", { name: "Match this cell" }).waitFor();
    const matched = await bench.node.locator(".ir-matched + *").allTextContents();
    assert.deepEqual(matched, ["City of oslo", "City of Lyon"]);
  });

  test("cells merged with Shift+M are applied once", async () => {
    await cells.reset([LOAD, SHOUT, HUNDRED]);
    await cells.command(1, "merge-cell-below");
    await cells.run(1);
    assert.deepEqual(await bench.column("n"), ["100", "200", "300"]);
  });

  test("after a second load has run again, an export waits for Update", async () => {
    await cells.reset([LOAD, "%load 'my orders.csv'", "%use t"]);
    await cells.run(1);
    assert.match((await cells.export()).error, /%use t has not run/);
    await cells.update();
    assert.match((await cells.export()).file, /^id,city,n\n/);
  });

  test("Run All writes each export as it was", async () => {
    await cells.reset([LOAD]);
    await exportAs("a.csv");
    await bench.rowMenu(1, "Remove this row");
    await exportAs("b.csv");
    assert.equal(await page.locator(".jp-Cell.jp-mod-multiSelected").count(), 0);
    const files = ["a.csv", "b.csv"].map((name) => jupyter.take(name));
    await notebook.runAll();
    assert.deepEqual(
      ["a.csv", "b.csv"].map((name) => jupyter.take(name)),
      files,
    );
    assert.deepEqual(
      files.map((file) => file.includes("Lyon")),
      [true, false],
    );
  });

  test("a lookup sees a cell that is corrected in its source", async () => {
    await cells.reset([LOAD, "%load 'my orders.csv'", "%lookup t --on id --take city"]);
    await notebook.click(bench.dock.getByRole("tab", { name: "t", exact: true }));
    await bench.edit(2, "city", "Bergen");
    assert.equal((await cells.export()).file, "id,city,amount\na,Bergen,5\n");
  });

  test("clusters are not merged under another selection than they were found in", async () => {
    await cells.reset([LOAD, "%facet id --select a b"]);
    await bench.columnMenu("city", "Cluster and edit…");
    await notebook.dialog.getByRole("button", { name: "Tick all" }).click();
    await notebook.edit(1, "%facet id --select a");
    await cells.run(1);
    await notebook.click(notebook.dialog.getByRole("button", { name: "Merge 1 cluster" }));
    await notebook.dialog.getByText("the selection has changed").waitFor();
    await notebook.dialog.press("Escape");
    assert.deepEqual(await steps(), ["%facet id --select a"]);
  });

  test("Redo on parked steps writes no cell", async () => {
    await cells.reset([LOAD, HUNDRED]);
    await cells.run(0);
    assert.equal(await cells.isOutOfDate(), true);
    await stepMenu(1, "Redo");
    assert.deepEqual(await steps(), [HUNDRED]);
    assert.deepEqual(await bench.column("n"), ["100", "200", "300"]);
  });

  test("a click halfway through a notebook leaves a later swap meaning its steps", async () => {
    await cells.reset([LOAD, SHOUT.replace("=", "--label shout =")]);
    await cells.insert(2, HUNDRED.replace("=", "--label hundred ="));
    await cells.insert(3, "%swap shout hundred");
    await bench.columnMenu("id", "Common transforms", "To upper case");
    await notebook.runAll();
    assert.deepEqual((await cells.errors()).filter(Boolean), []);
    await bench.step(1).getByText("value * 100").waitFor();
    assert.match((await cells.export()).file, /C,Lyon!,100\n/);
  });

  test("a facet in plain text says how many choices it leaves out", async () => {
    const values = Array.from({ length: 30 }, (_, i) => `v${i}`);
    await cells.reset([`%%load --header-row 1\nk\n${values.join("\n")}`, "%facet k"]);
    await cells.run(1);
    const text = await page.evaluate(
      () =>
        window.jupyterapp.shell.currentWidget.model.cells.get(1).outputs.get(0).data["text/plain"],
    );
    assert.match(text, /\b6 more/);
  });

  test("typing goes on while a click is in flight, and Tab quotes a name once", async () => {
    await cells.reset([LOAD, ""]);
    await bench.header("city").locator(".ir-name > .ir-text").click();
    await page.locator(".lm-Menu").getByText("Common transforms").click();
    const upperCase = page.locator(".lm-Menu").getByText("To upper case");
    await upperCase.waitFor();
    const release = await notebook.holdMessages();
    await upperCase.click();
    await page.locator(".jp-Notebook .cm-content").last().click();
    await page.keyboard.type("%lo");
    await release();
    await page.keyboard.type("ad ", { delay: 100 });
    await notebook.settled();
    await page.keyboard.type("my");
    await page.keyboard.press("Tab");
    await page.locator(".jp-Completer-item").getByText("orders.csv").click();
    const written = "%transform city = value.toUppercase()";
    assert.deepEqual(await steps(), [written, "%load 'my orders.csv'"]);
    await page.keyboard.press("Escape");
  });

  test("after a reload and a restart, clicks and typed numbers keep to their rows", async () => {
    await cells.reset([LOAD, "%edit 1 city Nice"]);
    await cells.insert(1, "%sort id");
    await notebook.close();
    await jupyter.open("recipe.ipynb");
    assert.equal(await cells.isOutOfDate(), true);
    await notebook.restart();
    await notebook.runAll();
    assert.match((await cells.errors())[2], /Write %edit 3 city Nice instead/);
    await cells.update();
    await bench.edit(1, "city", "Bergen");
    assert.deepEqual((await steps()).slice(1), [
      "%edit 3 city Nice",
      "%edit city Bergen --row id a --was oslo",
    ]);
    await notebook.shutDown();
    await notebook.close();
  });
}
