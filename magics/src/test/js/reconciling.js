import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { servePlaces } from "./places.js";

const TRIPS = "id,city,code\n1,Paris,FR\n2,Paris,\n3,Bombay,IN\n4,Oslo,NO\n5,Paris,\n";

/** One story: each test goes on where the last one ended. */
export function reconciling(jupyter) {
  let notebook, bench, page, dialog, preview, service;
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const option = (name) => dialog.getByRole("listbox").getByRole("option", { name });
  const statements = async () =>
    (await notebook.sources())
      .join("\n")
      .split("\n")
      .filter((line) => line.startsWith("%"));
  const press = async (name) => {
    await dialog.getByRole("button", { name, exact: true }).click();
    await dialog.waitFor({ state: "detached" });
    await bench.ready();
  };

  before(async () => {
    service = await servePlaces();
    jupyter.write("trips.csv", TRIPS);
    notebook = await jupyter.create("reconcile.ipynb", ["%load trips.csv"]);
    await notebook.run(0);
    ({ workbench: bench, page, dialog } = notebook);
    preview = dialog.getByRole("region", { name: "Preview" });
  });
  after(() => service.close());

  test("a service is remembered by its name", async () => {
    await bench.columnMenu("city", "Reconcile", "Start reconciling…");
    await field("Service").fill(service.url);
    await page.keyboard.press("Enter");
    await dialog.getByRole("button", { name: "Forget this service" }).waitFor();
    await dialog.getByRole("button", { name: "Cancel" }).click();

    await bench.columnMenu("city", "Reconcile", "Start reconciling…");
    await field("Service").click();
    await option(/^Places/).click();
    assert.equal(await field("Service").inputValue(), service.url);
  });

  test("the type and a property are picked from the service's suggestions", async () => {
    await field("Type").click();
    await option("City").waitFor();
    await field("Type").fill("cap");
    await option("Capital").waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await dialog.getByRole("button", { name: "Add a column" }).click();
    await field("Column to compare").selectOption("code");
    await field("Property").fill("cou");
    await option("Country code").click();
    await preview.getByText("town in Texas").first().waitFor();
    await press("Reconcile");
    assert.equal(
      (await statements()).at(-1),
      `%reconcile city --service ${service.url} --type capital Capital --property code country 'Country code'`,
    );
  });

  test("namesakes differ by description and by a preview, in which no script runs", async () => {
    const cell = bench.cell(2, "city");
    await cell.getByText("town in Texas").waitFor();
    await cell.getByRole("link").last().hover();
    await page
      .frameLocator("iframe.ir-entity-preview")
      .getByText("Picture of the town in Texas")
      .waitFor();
  });

  test("columns are added from proposed and from suggested properties, with settings", async () => {
    await bench.columnMenu("city", "Reconcile", "Add columns from reconciled values…");
    await field("Population").check();
    await field("Search for a property").fill("co");
    await option("Country code").click();
    await dialog.getByText("Settings for Population").click();
    await field("Limit").first().fill("1");
    await preview.getByRole("cell", { name: "700000" }).waitFor();
    await press("Add");
    assert.deepEqual(service.extensions.at(-1).properties[0], {
      id: "people",
      settings: { limit: 1 },
    });
    assert.deepEqual(await bench.column("Population"), [
      "2100000",
      "null",
      "null",
      "700000",
      "null",
    ]);
  });

  test("a match that is found by searching updates the added columns", async () => {
    await bench.goTo("city");
    await bench.cell(3, "city").click({ button: "right", position: { x: 12, y: 12 } });
    await page.getByText("Search for a match…").click();
    await dialog.getByText("The service has found nothing.").waitFor();
    await page.keyboard.type("mum");
    await dialog.frameLocator("iframe").getByText("Picture of the city in India").waitFor();
    await page.keyboard.press("Enter");
    await dialog.waitFor({ state: "detached" });
    assert.equal((await bench.column("Population"))[2], "12400000");
  });

  test("so does matching all the undecided cells alike", async () => {
    await bench.columnMenu("city", "Reconcile", "Facet by judgment");
    await notebook.click(bench.choice("none"));
    await notebook.click(
      bench.cell(2, "city").getByRole("button", { name: /^Match all cells alike.*Texas/ }),
    );
    await bench.tableMenu("Close all facets");
    assert.deepEqual(await bench.column("Population"), [
      "2100000",
      "24000",
      "12400000",
      "700000",
      "24000",
    ]);
    assert.deepEqual(
      (await statements()).map((line) => line.split(" ")[0]),
      ["%load", "%reconcile", "%judge", "%judge", "%extend"],
    );
  });
}
