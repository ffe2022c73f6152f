import assert from "node:assert/strict";
import { test } from "node:test";

const ROWS = [
  "city,state,age",
  "Bend OR,,N/A",
  "Bend OR,,430",
  "Boise ID,,33",
  ...Array.from({ length: 12 }, (_, i) => `${i % 2 ? "Bend,OR" : "Boise,ID"},${30 + i}`),
];

/** @param {import("./jupyter.js").Jupyter} jupyter */
export function suggesting(jupyter) {
  test("marks columns, and previews, dismisses and applies their suggestions", async () => {
    const notebook = await jupyter.create("suggesting.ipynb", [`%%load\n${ROWS.join("\n")}`]);
    await notebook.run(0);
    const bench = notebook.workbench;
    await bench.ready();

    await notebook.click(bench.button("1 suggestion for city"));
    const list = bench.node.locator(".ir-suggestions");
    const press = (name) => notebook.click(list.getByRole("button", { name, exact: true }));
    await press("Preview");
    await bench.ready();
    assert.equal((await bench.column("city"))[2], "Boise");
    assert.equal((await bench.column("state"))[2], "ID");
    assert.doesNotMatch((await notebook.sources()).join("\n"), /%transform/);

    await press("Dismiss");
    await bench.button("1 suggestion for city").waitFor({ state: "detached" });
    await press("Show dismissed");
    await press("Apply the sure ones");
    await list.getByText("1 suggestion", { exact: true }).waitFor();
    await bench.ready();
    assert.match(
      (await notebook.sources()).join("\n"),
      /%mass-edit age.*%transform city.*%convert age/s,
    );

    await press("Show rows");
    await bench.ready();
    assert.deepEqual(await bench.column("age"), ["430"]);
  });
}
