import assert from "node:assert/strict";
import { before, test } from "node:test";

const sequence = (length, item) => Array.from({ length }, (_, i) => item(i + 1));
const WIDE = [
  sequence(1000, (column) => `c${column}`),
  ...sequence(150, (row) => sequence(1000, (column) => `${row}/${column}`)),
].join("\n");
const LONG = [
  "n,parity,note",
  ...sequence(70_000, (n) => `${n},${n % 2 ? "odd" : "even"},${n % 10 ? "ok" : ""}`),
].join("\n");
const RECORDS = `id,tag,text\na,x,${"long ".repeat(200)}end\n,y,\nb,x,\n`;

/** Looking at tables in the workbench. Each test goes on where the last one ended. */
export function browsing(jupyter) {
  let notebook, bench, page;
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await notebook.settled();
    }
  };
  const showProject = (name) => notebook.click(bench.dock.getByRole("tab", { name }));

  /** The darkest and the lightest grey that the canvas has under a cell. */
  const paintedGreys = (cell) =>
    cell.evaluate((element) => {
      const canvas = element.closest("[role=grid]").querySelector("canvas");
      const [box, origin] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const { data } = canvas
        .getContext("2d")
        .getImageData(box.x - origin.x + 2, box.y - origin.y + 2, box.width - 4, box.height - 4);
      const reds = data.filter((_, i) => i % 4 === 0);
      return { corner: reds[0], contrast: Math.max(...reds) - Math.min(...reds) };
    });

  before(async () => {
    Object.entries({ wide: WIDE, long: LONG, records: RECORDS }).forEach(([name, text]) =>
      jupyter.write(`${name}.csv`, text),
    );
    const loads = ["%load records.csv", "%load wide.csv", "%load long.csv --guess-types"];
    notebook = await jupyter.create("browse.ipynb", loads);
    ({ workbench: bench, page } = notebook);
    await notebook.runAll();
    await bench.ready();
  });

  test("the workbench opens beside the notebook, with a tab for each project", async () => {
    const tabs = await bench.dock.getByRole("tab").allTextContents();
    assert.deepEqual(tabs.sort(), ["long", "records", "wide"]);
    await showProject("long");
    const [dock, cells] = [bench.dock, page.locator(".jp-Notebook")].map((part) =>
      part.boundingBox(),
    );
    assert.ok((await dock).height > 600 && (await dock).width > 750 && (await cells).width > 400);
    assert.ok((await bench.column("n")).length >= 12);
  });

  test("the wheel and the keys reach any row, and it is painted", async () => {
    await bench.cell(2, "n").click();
    await page.mouse.wheel(0, 240);
    await bench.row(22).waitFor();
    await press("Control+End");
    assert.equal((await bench.column("n")).at(-1), "70000");
    assert.ok((await paintedGreys(bench.cell(69_999, "parity"))).contrast > 100);
  });

  test("a new selection starts at its top, and a header counts its blanks", async () => {
    await notebook.click(bench.header("note").getByRole("button", { name: "7,000 blank" }));
    await bench.node.getByText("7,000 of 70,000 rows").waitFor();
    assert.deepEqual((await bench.column("n")).slice(0, 2), ["10", "20"]);
    await bench.header("parity").getByText("1 value", { exact: true }).waitFor();
    await notebook.click(bench.facet("note").getByRole("button", { name: "Close" }));
  });

  test("a sort for viewing writes nothing, and an edit in it reaches the row that is shown", async () => {
    const sources = await notebook.sources();
    await bench.columnMenu("n", "Sort the view", "Descending");
    assert.deepEqual((await bench.column("n")).slice(0, 2), ["70000", "69999"]);
    assert.deepEqual(await notebook.sources(), sources);

    await bench.edit(69_999, "note", "edited");
    assert.deepEqual((await bench.column("note")).slice(0, 3), ["null", "edited", "ok"]);
    await notebook.menu(bench.button("Sorted view"), "Make it permanent");
    assert.equal((await notebook.sources()).at(-1), "%sort n --reverse");
    assert.equal(await bench.cell(2, "note").textContent(), "edited");
  });

  test("the keyboard alone goes to the grid, edits, opens menus, undoes and goes back", async () => {
    await page.locator(".jp-Cell .jp-InputPrompt").first().click();
    await press("Alt+g", "Control+Home", "ArrowDown", "ArrowDown");
    assert.equal(await bench.cursor(), "69998");
    await press("Enter", "7", "Enter");
    assert.equal(await bench.cursor(), "7");
    await press("ArrowLeft", "Enter", "Enter");
    await bench.row(3).getByRole("img", { name: "starred" }).waitFor();
    await press("Control+z", "Control+z", "ArrowRight");
    assert.equal(await bench.cursor(), "69998");
    await press("Control+Shift+z");
    assert.equal(await bench.cursor(), "7");
    await press("Alt+g");
    await page.locator(".jp-NotebookPanel:focus-within").waitFor();
  });

  test("any of a thousand columns is found, and has its summary", async () => {
    await showProject("wide");
    await bench.goTo("c700");
    await bench.goTo(120);
    assert.equal((await bench.columns())[0], "c700");
    assert.equal((await bench.column("c701"))[0], "120/701");
    await bench.header("c701").getByText("150 values").waitFor();
  });

  test("records mode counts records, and a long text is edited whole", async () => {
    await showProject("records");
    await notebook.click(bench.button("Records"));
    assert.equal(
      await bench.node.locator(".ir-size").textContent(),
      "2 records, 3 rows, 3 columns",
    );
    await bench.cell(1, "text").dblclick();
    assert.match(await bench.node.getByLabel("text in row 1").inputValue(), /^(long ){200}end$/);
    await press("Escape");
  });

  test("the grid takes the colours of a new theme", async () => {
    assert.equal((await paintedGreys(bench.cell(1, "id"))).corner, 255);
    await notebook.changeTheme("JupyterLab Dark");
    const { corner, contrast } = await paintedGreys(bench.cell(1, "id"));
    assert.ok(corner < 64 && contrast > 100);
    await notebook.changeTheme("JupyterLab Light");
  });
}
