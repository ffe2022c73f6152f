import assert from "node:assert/strict";
import { before, test } from "node:test";

const ORDERS = `id,city,status,amount,ship to
1,Lyon,shipped,10,"Rue Neuve, 4"
2, lyon ,Shipped,25,"St Jean, 12"
3,São Paulo,cancelled,300,"St Stéphane, 9"
4,Sao Paulo,pending,45,"Av. Paulista, 100"
5,São Paulo,shipped,50,"Main St, 1"
6,OSLO,pending,9,"Storgata, 2"
7,Oslo,shipped,990,"Storgata, 7"
8,oslo.,shipped,12,"Storgata, 9"
`;

/** One story: each test goes on where the last one ended. */
export function dialogs(jupyter) {
  let notebook, bench, page, dialog, preview;
  const lastWritten = async () => (await notebook.sources()).at(-1).split("\n").at(-1);
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const press = async (name) => {
    await dialog.getByRole("button", { name, exact: true }).click();
    await dialog.waitFor({ state: "detached" });
    await bench.ready();
  };

  before(async () => {
    jupyter.write("orders.csv", ORDERS);
    notebook = await jupyter.create("dialogs.ipynb", ["%load orders.csv"]);
    await notebook.run(0);
    ({ workbench: bench, page, dialog } = notebook);
    preview = dialog.getByRole("region", { name: "Preview" });
  });

  test("Replace says which rows it will touch, and previews either choice", async () => {
    await bench.columnMenu("status", "Facet", "Text facet");
    await notebook.click(bench.choice("shipped"));
    await bench.columnMenu("ship to", "Replace…");
    await page.keyboard.type("St");
    await page.keyboard.press("Tab");
    await page.keyboard.type("Street");
    await field("Whole words only").check();
    await preview.getByText("Changed 1 cell in ship to").waitFor();
    assert.ok(await field('The 4 selected rows, where status is "shipped"').isChecked());

    await field("All 8 rows").check();
    await preview.getByText("Street Stéphane, 9").waitFor();
    await press("Replace");
    assert.equal(await lastWritten(), "%replace 'ship to' --find St --with Street --whole-words");
    await bench.tableMenu("Close all facets");
  });

  test("the editor completes, helps, and marks a fault where it is", async () => {
    await bench.columnMenu("city", "Transform…");
    await page.keyboard.type(".toTitl");
    await dialog.getByRole("option", { name: "toTitlecase function" }).waitFor();
    await dialog.locator(".ir-function-help").getByText("toTitlecase(").first().waitFor();
    await page.keyboard.press("Enter");
    await preview.getByRole("row", { name: "6 OSLO Oslo", exact: true }).waitFor();

    await page.keyboard.type(".trimm()");
    await dialog.getByRole("status").getByText('There is no function "trimm"').waitFor();
    assert.equal(await dialog.locator(".ir-fault").textContent(), "trimm");

    await field("Expression").fill("value + ");
    await page.keyboard.type('cells["sh');
    await dialog.getByRole("option", { name: '"ship to" column' }).waitFor();
    await page.keyboard.press("Tab");
    assert.equal(await field("Expression").textContent(), 'value + cells["ship to"]');

    await field("Expression").fill("value.trim()");
    await page.keyboard.press("Enter");
    await dialog.waitFor({ state: "detached" });
    assert.equal(await lastWritten(), "%transform city = value.trim()");
  });

  test("a past expression is offered, and Escape closes a list before the dialog", async () => {
    await bench.columnMenu("status", "Transform…");
    await page.keyboard.type(".t");
    await dialog.getByRole("listbox", { name: "Completions" }).waitFor();
    await page.keyboard.press("Escape");
    await dialog.getByRole("button", { name: "Past expressions" }).click();
    await dialog.getByRole("option", { name: "value.trim()", exact: true }).click();
    assert.equal(await field("Expression").textContent(), "value.trim()");
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  });

  test("a merge leaves out a value, and never takes an empty one", async () => {
    await bench.columnMenu("city", "Cluster and edit…");
    await dialog.getByRole("button", { name: "Oslo 1", exact: true }).click();
    await dialog.getByRole("button", { name: "Leave out oslo." }).click();
    await dialog.getByLabel(/^Value to keep for (L|l)yon/).fill("");
    await dialog.getByText("The value to keep is empty for 1 cluster").waitFor();
    assert.ok(await dialog.getByRole("button", { name: "Merge 2 clusters" }).isDisabled());

    await dialog.getByRole("checkbox", { name: /^Merge (L|l)yon/ }).uncheck();
    await notebook.click(dialog.getByRole("button", { name: "Merge 1 cluster" }));
    assert.equal(await lastWritten(), "%mass-edit city --from OSLO --to Oslo");
  });

  test("the kernel's methods of clustering are offered, with their settings", async () => {
    await field("Method").selectOption("custom-key");
    await field("Expression").fill("value.length()");
    await page.keyboard.press("Enter");
    await dialog.getByText("by custom-key").waitFor();
    await field("Method").selectOption("levenshtein");
    await field("Characters in common").waitFor();
    await page.keyboard.press("Escape");
  });

  test("a sort takes several keys, each with its own type and direction", async () => {
    await bench.columnMenu("status", "Sort", "By several columns…");
    await dialog.getByRole("button", { name: "Then by another column" }).click();
    await field("Sort by").last().selectOption("amount");
    await field("Sort as").last().selectOption("As numbers");
    await field("Largest first").last().check();
    await press("Sort");
    assert.equal(await lastWritten(), "%sort status --then amount --type number --reverse");
    assert.deepEqual(await bench.column("amount"), [
      "300",
      "45",
      "9",
      "990",
      "50",
      "25",
      "12",
      "10",
    ]);
  });

  test("a past step is edited in its own dialog, on the table as it was", async () => {
    await notebook.menu(bench.step(1).getByRole("button", { name: "Menu of step 1" }), "Edit…");
    assert.equal(await field("Replace with").inputValue(), "Street");
    await field("Replace with").fill("Saint");
    await preview.getByText("Saint Jean, 12").waitFor();
    await press("Apply");
    assert.match(
      (await notebook.sources()).join("\n"),
      /--find St --with Saint --whole-words\n[^]*%sort/,
    );
    assert.ok((await bench.column("ship to")).includes("Saint Jean, 12"));
  });

  test("a merge edits the rows that its list showed, or is refused", async () => {
    const mergeAfter = async (cluster, source) => {
      await dialog.getByRole("checkbox", { name: cluster }).check();
      await page.evaluate((text) => {
        const { sharedModel } = window.jupyterapp.shell.currentWidget.model;
        sharedModel.addCell({ cell_type: "code", source: text });
      }, source);
      await notebook.run((await notebook.sources()).length - 1);
      await notebook.click(dialog.getByRole("button", { name: "Merge 1 cluster" }));
    };
    await bench.columnMenu("city", "Cluster and edit…");
    await mergeAfter(/^Merge lyon/i, "%facet status --select pending shipped");
    assert.equal(await lastWritten(), "%mass-edit city --from lyon --to Lyon");

    await mergeAfter(/^Merge S.o Paulo/, "%unfacet --all");
    await dialog.getByRole("alert").getByText("selection").waitFor();
    assert.equal(await lastWritten(), "%unfacet --all");
    await dialog.getByRole("button", { name: "São Paulo 2" }).waitFor();
    await dialog.getByRole("button", { name: "Close", exact: true }).click();
  });

  test("a record is removed whole", async () => {
    await bench.columnMenu("ship to", "Edit cells", "Split into rows…");
    await press("Split");
    await notebook.click(bench.button("Records"));
    await bench.rowMenu(2, "Remove this record");
    assert.deepEqual((await bench.column("ship to")).slice(0, 2), ["Av. Paulista", " 100"]);
  });

  test("Export asks before it replaces a file that the notebook did not write", async () => {
    jupyter.write("orders-clean.tsv", "someone's work");
    await bench.tableMenu("Export…");
    await field("Format").selectOption("tsv");
    await preview.getByText("id\tcity").waitFor();
    await dialog.getByRole("button", { name: "Export" }).click();
    await dialog.getByRole("alert").getByText("orders-clean.tsv already exists").waitFor();
    await dialog.getByRole("button", { name: "Keep it" }).click();
    assert.equal(jupyter.take("orders-clean.tsv"), "someone's work");

    jupyter.write("orders-clean.tsv", "someone's work");
    await dialog.getByRole("button", { name: "Export" }).click();
    await press("Replace");
    await bench.tableMenu("Export…");
    await field("File").fill("orders-clean.tsv");
    await press("Export");
    assert.match(jupyter.take("orders-clean.tsv"), /^id\tcity/);
  });

  test("every dialog of the menus opens with a preview or with what it needs", async () => {
    await notebook.click(bench.button("Rows"));
    const labels = (depth) =>
      page.locator(".lm-Menu").nth(depth).locator(".lm-Menu-itemLabel").allTextContents();
    for (const submenu of ["Edit cells", "Edit column", "Reshape", "Facet"]) {
      await bench.columnMenu("city", submenu);
      const entries = (await labels(1)).filter((label) => /(?<!by example)…$/.test(label));
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");
      assert.ok(entries.length > 0);
      for (const entry of entries) {
        await bench.columnMenu("city", submenu, entry);
        await preview.locator("table, p, .ir-headline").first().waitFor();
        assert.deepEqual(await dialog.locator(".ir-error").allTextContents(), [], entry);
        await dialog.getByRole("button", { name: "Cancel" }).click();
      }
    }
  });

  test("a magic without a form gets a dialog from its signature", async () => {
    await bench.tableMenu("All operations…");
    await page.keyboard.type("%show");
    await page.keyboard.press("Enter");
    await field("Rows").fill("2");
    await preview.getByRole("row").nth(2).waitFor();
    await page.keyboard.press("Escape");
  });
}
