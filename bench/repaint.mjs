// Times how long JupyterLab takes to repaint after a page turn and after a click on a facet, beside
// the kernel's own time for each. It fails if a median is over 1.5 times the kernel's plus 100 ms.
//
// Usage: node bench/repaint.mjs [ROWS], with IRefine installed and after npm ci --prefix magics.
import { execFileSync } from "node:child_process";
import { Jupyter } from "../magics/src/test/js/jupyter.js";

const WARM_UPS = 3;
const CLICKS = 21;

function ordersFile(rows) {
  const script = `from orders import ORDERS; print(ORDERS.file(${rows}))`;
  return execFileSync("python3", ["-c", script], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  }).trim();
}

/** From the click's own time stamp until the frame that shows its answer has been painted. */
function watchNextClick() {
  window.repaint = new Promise((resolve) => {
    const onclick = (click) => {
      const observer = new PerformanceObserver((marks) => {
        const [painted] = marks.getEntriesByName("irefine:painted");
        if (painted) {
          observer.disconnect();
          resolve({ kernel: painted.detail.kernel, repaint: painted.startTime - click.timeStamp });
        }
      });
      observer.observe({ type: "mark" });
    };
    window.addEventListener("click", onclick, { once: true, capture: true });
  });
}

async function time(notebook, shown, target) {
  const samples = [];
  for (let i = 0; i < WARM_UPS + CLICKS; i++) {
    const before = await shown.textContent();
    await notebook.page.evaluate(watchNextClick);
    await notebook.click(target(i));
    samples.push(await notebook.page.evaluate(() => window.repaint));
    if ((await shown.textContent()) === before) throw new Error("A click left the page as it was.");
    // A user looks before the next click, and the notebook catches up meanwhile.
    await notebook.page.waitForTimeout(500);
  }
  const sorted = (of) =>
    samples
      .slice(WARM_UPS)
      .map(of)
      .sort((a, b) => a - b);
  const median = (of) => Math.round(sorted(of)[Math.floor(CLICKS / 2)]);
  const kernel = median((sample) => sample.kernel);
  return {
    kernel,
    repaint: median((sample) => sample.repaint),
    slowest: Math.round(sorted((sample) => sample.repaint).at(-1)),
    allowed: Math.round(1.5 * kernel + 100),
  };
}

const source = ordersFile(Number(process.argv[2] ?? 1_000_000));
const jupyter = new Jupyter();
await jupyter.start();
try {
  const notebook = await jupyter.create("repaint.ipynb", [`%load json:${JSON.stringify(source)}`]);
  await notebook.run(0);
  const view = notebook.view(0);
  const table = view.getByRole("grid");
  for (const column of ["status", "country_code", "city"]) {
    await notebook.columnMenu(view, column, "Facet", "Text facet");
  }
  // Each click adds a city to the selection, so that none finds its counts in the cache.
  const cities = view.getByRole("region", { name: "Facet city" }).locator(".ir-choice");
  const milliseconds = {
    "page turn": await time(notebook, table, () => view.getByRole("button", { name: "Next page" })),
    "facet click": await time(notebook, view, (i) => cities.nth(i)),
  };
  console.table(milliseconds);
  process.exitCode = Object.values(milliseconds).every(({ repaint, allowed }) => repaint <= allowed)
    ? 0
    : 1;
} finally {
  await jupyter.stop();
}
