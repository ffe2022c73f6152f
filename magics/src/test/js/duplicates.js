import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const DONORS = new URL("../../../../docs/guides/donors.csv", import.meta.url);

export function duplicates(jupyter) {
  test("finds, judges and merges them by clicks, and writes each into the notebook", async () => {
    jupyter.write("donors.csv", readFileSync(DONORS, "utf8"));
    const notebook = await jupyter.create("duplicates.ipynb", ["%load donors.csv"]);
    await notebook.run(0);
    const bench = notebook.workbench;
    await bench.ready();
    const section = await bench.section("Duplicates");
    const press = (parent, name) =>
      notebook.click(parent.getByRole("button", { name, exact: true }));
    const submit = async (name) => {
      await press(notebook.dialog, name);
      await notebook.dialog.waitFor({ state: "detached" });
      await notebook.settled();
    };

    await press(section, "Find similar rows…");
    await submit("Find");
    const pair = section.getByLabel("Rows 6 and 9");
    await press(pair, "Different");
    await press(section, "Apply verdicts");
    await pair.waitFor({ state: "detached" });
    await press(section, "Merge…");
    await submit("Merge");

    assert.match(
      (await notebook.sources()).join("\n"),
      /%find-duplicates.*%judge-duplicates .* --different 6\|Piet.*%merge-duplicates/s,
    );
    assert.deepEqual((await bench.column("id")).slice(0, 6), ["1", "2", "4", "6", "7", "9"]);
  });
}
