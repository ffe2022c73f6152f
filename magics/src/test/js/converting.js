import assert from "node:assert/strict";
import { before, test } from "node:test";

const GRANTS = `id,awarded,amount
1,03/04/2024,"1.200,50 €"
2,05/11/2024,800 €
3,01/02/2024,tbc
`;

/** One story: each test goes on where the last one ended. */
export function converting(jupyter) {
  let notebook, bench, dialog;
  const lastCell = async () => (await notebook.sources()).at(-1);
  const press = async (name) => {
    await dialog.getByRole("button", { name, exact: true }).click();
    await dialog.waitFor({ state: "detached" });
    await bench.ready();
  };

  before(async () => {
    jupyter.write("grants.csv", GRANTS);
    notebook = await jupyter.create("converting.ipynb", ["%load grants.csv"]);
    await notebook.run(0);
    ({ workbench: bench, dialog } = notebook);
  });

  test("a click writes out the reading that it found", async () => {
    await bench.columnMenu("amount", "Convert", "To number");
    await bench.ready();
    assert.equal(await lastCell(), "%convert amount --to number --decimal , --unit €");
  });

  test("an ambiguous column asks, and the answer can be changed", async () => {
    await bench.columnMenu("awarded", "Convert", "To date");
    await dialog.getByLabel("is 2 January 2024").check();
    await dialog.getByText("with the month first").waitFor();
    await dialog.getByLabel("is 1 February 2024").check();
    await dialog.getByText("with the day first").waitFor();
    await press("Convert");
    assert.equal(await lastCell(), "%convert awarded --to date --day-first");
  });

  test("rows are rejected, a type is declared, and the ticked checks become one cell", async () => {
    await bench.columnMenu("amount", "Check", "Reject the rows that fail…");
    await dialog.getByLabel("Type", { exact: true }).selectOption("number");
    await dialog.getByText("Rejected 1 row, leaving 2").waitFor();
    await press("Reject");
    await bench.columnMenu("amount", "Check", "Declare its type", "Numbers");
    assert.equal(await lastCell(), "%declare amount --type number");

    await bench.tableMenu("Checks", "Write the checks that it meets…");
    await dialog.getByLabel("%assert awarded").uncheck();
    await press("Write the checks");
    assert.deepEqual((await lastCell()).split("\n"), [
      "%assert --rows 1.. --columns id awarded amount",
      "%assert id --required --type text --unique",
      "%assert amount --required --type number --range 0..",
    ]);
  });
}
