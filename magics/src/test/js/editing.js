import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { after, before, test } from "node:test";

const TABLE = `name,amount,day,note
ant,1000,2024-01-01,
bee,1500,2024-12-31T15:00:00Z,kept
cat,2000,2025-01-01,kept
dog,2500,2023-06-01,kept
`;
const TYPED =
  "%load animals.csv\n%transform amount = value.toNumber()\n%transform day = value.toDate()";

/** A reconciliation service whose one candidate is the query in capitals. */
async function answer(request, response) {
  const queries = new URLSearchParams(await readText(request)).get("queries");
  const results = Object.entries(JSON.parse(queries ?? "{}")).map(([key, { query }]) => [
    key,
    { result: [{ id: query, name: query.toUpperCase(), score: 50, match: false, type: [] }] },
  ]);
  const manifest = { name: "Capitals", identifierSpace: "urn:id", schemaSpace: "urn:schema" };
  response.setHeader("Content-Type", "application/json");
  response.end(JSON.stringify(queries ? Object.fromEntries(results) : manifest));
}

/** Editing in the workbench, also while earlier clicks are still on their way. */
export function editing(jupyter) {
  const service = createServer(answer);
  let notebook, bench, page;
  const runTyped = async (source) => {
    await notebook.run(await notebook.append(source));
    await bench.ready();
  };

  before(async () => {
    await once(service.listen(0, "127.0.0.1"), "listening");
    jupyter.write("animals.csv", TABLE);
    notebook = await jupyter.create("edit.ipynb", [TYPED]);
    ({ workbench: bench, page } = notebook);
    await notebook.run(0);
  });
  after(() => service.close());

  test("a date without a time shows none, and a range of days includes its last", async () => {
    assert.deepEqual((await bench.column("day")).slice(0, 2), [
      "2024-01-01",
      "2024-12-31T15:00:00Z",
    ]);
    await bench.columnMenu("day", "Facet", "Date facet");
    await notebook.typeOver(bench.facet("day").getByLabel("Through"), "2024-12-31\n");
    assert.deepEqual(await bench.column("name"), ["ant", "bee", "dog"]);
    assert.equal(await bench.facet("day").getByLabel("Through").inputValue(), "2024-12-31");
    await bench.tableMenu("Close all facets");
  });

  test("a redraw keeps what is being typed in a range, which says that its end is left out", async () => {
    await bench.columnMenu("amount", "Facet", "Number facet");
    const facet = bench.facet("amount");
    await notebook.holdingMessages(async () => {
      await notebook.typeOver(facet.getByLabel("At least"), "1500");
      await page.keyboard.press("Tab");
      await page.keyboard.type("25");
    });
    await bench.node.getByText("3 of 4 rows").waitFor();
    await page.keyboard.type("00\n");
    await bench.node.getByText("2 of 4 rows").waitFor();
    assert.equal(await facet.getByText("Below").isVisible(), true);
    await bench.tableMenu("Close all facets");
  });

  test("a redraw keeps what is being typed in a cell, which still reaches its row", async () => {
    await bench.goTo("name");
    await notebook.holdingMessages(async () => {
      await bench.header("name").locator(".ir-name").click();
      await notebook.choose("Sort", "Descending");
      await bench.openEditor(1, "name");
      await page.keyboard.type("ap");
    });
    await page.keyboard.type("e\n");
    assert.deepEqual(await bench.column("name"), ["dog", "cat", "bee", "ape"]);
  });

  test("Enter on an untouched null stores nothing", async () => {
    const sources = await notebook.sources();
    await bench.goTo("note");
    await bench.openEditor(4, "note");
    await bench.node.getByLabel("note in row 4").press("Enter");
    await notebook.settled();
    assert.deepEqual(await notebook.sources(), sources);
    assert.equal(await bench.cell(4, "note").getAttribute("data-type"), "null");
  });

  test("an edit that is refused comes back with its text and the reason", async () => {
    await bench.edit(1, "amount", "many");
    await bench.node.getByRole("alert").getByText('"many" as a number').waitFor();
    assert.equal(await bench.node.getByLabel("amount in row 1").inputValue(), "many");
    await page.keyboard.press("Escape");
  });

  test("the pencil of a facet keeps a number a number", async () => {
    await bench.columnMenu("amount", "Facet", "Text facet");
    await bench.choice("2500").hover();
    await bench.button("Edit 2500").click();
    await bench.retype("2600");
    assert.equal(await bench.cell(1, "amount").getAttribute("title"), "2600 (number)\nWas: 2500");
    await bench.tableMenu("Close all facets");
  });

  test("quick clicks on ✓ are all carried out", async () => {
    await runTyped(`%reconcile name --service http://127.0.0.1:${service.address().port}/`);
    await bench.goTo("name");
    await notebook.holdingMessages(async () => {
      for (const row of [1, 2, 4])
        await bench.cell(row, "name").getByRole("button", { name: "Match this cell" }).click();
    });
    assert.deepEqual(await bench.grid.locator(".ir-matched + *").allTextContents(), [
      "DOG",
      "CAT",
      "APE",
    ]);
  });

  test("a step that is dragged to the edge of a long history scrolls it", async () => {
    await runTyped(Array.from({ length: 12 }, (_, i) => `%transform note = "${i}"`).join("\n"));
    const list = bench.node.locator(".ir-history > .ir-scroller");
    const last = bench.node.locator("li.ir-applied").last();
    assert.ok((await list.evaluate((node) => node.scrollTop)) > 200);
    await notebook.drag(last, bench.node.locator(".ir-sections"));
    await page.waitForFunction((node) => node.scrollTop === 0, await list.elementHandle());
    await bench.node.getByText(/^Not there: /).waitFor();
    await page.keyboard.press("Escape");
    await notebook.drop();
  });
}
