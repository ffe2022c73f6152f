import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { after, before, test } from "node:test";

const awkward = (word) => `<img src=x class=injected>${word} '"\${x} $5 and $6\n%undo`;
const [COLUMN, VALUE, CANDIDATE, TYPED] = ["column", "value", "candidate", "typed"].map(awkward);
const quoted = (field) => `"${field.replaceAll('"', '""')}"`;

/** A reconciliation service with one awkward candidate for anything, and a script for its page. */
async function answer(request, response) {
  const form = new URLSearchParams(
    request.method === "POST" ? await readText(request) : request.url.split("?")[1],
  );
  const result = [
    { id: "<id>", name: CANDIDATE, description: CANDIDATE, score: 50, match: false, type: [] },
  ];
  const body = form.has("queries")
    ? Object.fromEntries(
        Object.keys(JSON.parse(form.get("queries"))).map((key) => [key, { result }]),
      )
    : {
        name: awkward("service"),
        identifierSpace: "urn:id",
        schemaSpace: "urn:schema",
        view: { url: "javascript:{{id}}" },
      };
  response.setHeader("Content-Type", "application/json").end(JSON.stringify(body));
}

export function text(jupyter) {
  const service = createServer(answer);
  let notebook, bench, view;
  const columnMenu = (...labels) =>
    notebook.menu(view.locator(".ir-name > .ir-text").first(), ...labels);
  const assertNoMarkup = async () =>
    assert.equal(
      await notebook.page
        .locator(".injected, .irefine-live :is(mjx-container, a[href^=javascript])")
        .count(),
      0,
    );

  before(async () => {
    await once(service.listen(0, "127.0.0.1"), "listening");
    const cells = [COLUMN, VALUE, VALUE, VALUE.toUpperCase(), "plain"];
    jupyter.write("awkward.csv", cells.map((cell, i) => `${quoted(cell)},${i}\n`).join(""));
    notebook = await jupyter.create("text.ipynb", ["%load awkward.csv --header-row 1", "%history"]);
    await notebook.run(0);
    bench = notebook.workbench;
    view = bench.node;
    await bench.ready();
  });
  after(() => service.close());

  test("stays text in tables, facets, previews and clusters", async () => {
    await columnMenu("Facet", "Text facet");
    await notebook.click(view.locator(".ir-choice").first());
    assert.deepEqual(await bench.column(COLUMN), [VALUE, VALUE]);
    await notebook.click(view.getByRole("button", { name: "Clear", exact: true }));

    await columnMenu("Transform…");
    await notebook.dialog.getByRole("cell", { name: "plain" }).first().waitFor();
    await assertNoMarkup();
    await notebook.page.keyboard.press("Escape");

    await columnMenu("Cluster and edit…");
    await notebook.dialog.getByRole("button", { name: "Tick all" }).click();
    await assertNoMarkup();
    await notebook.click(notebook.dialog.getByRole("button", { name: "Merge 1 cluster" }));
    await notebook.page.keyboard.press("Escape");

    await view.getByRole("gridcell", { name: "plain" }).dblclick();
    await bench.retype(TYPED);
    assert.deepEqual(await bench.column(COLUMN), [VALUE, VALUE, VALUE, TYPED]);
  });

  test("stays text in a service's candidates, which match one cell or all alike", async () => {
    await columnMenu("Reconcile", "Start reconciling…");
    await notebook.dialog
      .getByLabel("Service", { exact: true })
      .fill(`http://127.0.0.1:${service.address().port}/`);
    await notebook.dialog.getByRole("button", { name: "Reconcile", exact: true }).click();
    await notebook.dialog.waitFor({ state: "detached" });
    // After its text, a name holds the preview that appears under the pointer.
    const matched = () =>
      view
        .locator(".ir-matched + *")
        .evaluateAll((names) => names.map((name) => name.firstChild.textContent));
    await notebook.click(view.getByRole("button", { name: "Match this cell" }).last());
    assert.deepEqual(await matched(), [CANDIDATE]);
    await notebook.click(view.getByRole("button", { name: "Match all cells alike" }).first());
    assert.deepEqual(await matched(), Array(4).fill(CANDIDATE));
    await assertNoMarkup();
  });

  test("stays text in the cells that were written, and in their outputs when untrusted", async () => {
    await notebook.shutDown();
    await notebook.close();
    await jupyter.execute("text.ipynb");
    notebook = await jupyter.open("text.ipynb");
    const history = notebook.view((await notebook.sources()).length - 1);
    await history.getByText("awkward: 5 steps are applied").waitFor();
    assert.equal(await history.locator(".ir-wire-names span").first().textContent(), COLUMN);
    await assertNoMarkup();
  });
}
