// Times how long the workbench takes to repaint after a jump, a facet click and a step, beside the
// kernel's own time for each. It fails if a median is over 1.5 times the kernel's plus 100 ms.
//
// Usage: node bench/repaint.mjs [ROWS], with IRefine installed and after npm ci --prefix magics.
import { execFileSync } from "node:child_process";
import { Jupyter } from "../magics/src/test/js/jupyter.js";

const WARM_UPS = 3;
const CLICKS = 15;

function ordersFile(rows) {
  const script = `from orders import ORDERS; print(ORDERS.file(${rows}))`;
  return execFileSync("python3", ["-c", script], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  }).trim();
}

/**
 * Times the next click or Enter, from its event until a frame with other cells has been painted.
 * The kernel's time is that from busy to idle, by its own clock, for each request answered by then.
 */
function watchNextClick(grid) {
  const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
  const text = () =>
    grid.ariaRowCount + [...grid.querySelectorAll("[data-column]")].map((cell) => cell.title);
  const before = text();
  const listeners = new AbortController();
  const requests = new Map();
  let start;
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, (event) => (start = event.timeStamp), {
      capture: true,
      signal: listeners.signal,
    });
  // The last message about a request says "idle", or is the answer that is being painted.
  const record = (_, { header, parent_header: { msg_id: id } }) => {
    const sent = Date.parse(header.date);
    requests.set(id, [requests.get(id)?.[0] ?? sent, sent]);
  };
  kernel.iopubMessage.connect(record);
  window.repaint = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (text() === before || grid.querySelector("[aria-busy]")) return;
      observer.disconnect();
      listeners.abort();
      kernel.iopubMessage.disconnect(record);
      const busy = [...requests.values()].reduce((sum, [from, to]) => sum + to - from, 0);
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ kernel: busy, repaint: performance.now() - start })),
      );
    });
    observer.observe(grid, { subtree: true, childList: true, attributes: true });
  });
}

async function time(notebook, act) {
  const samples = [];
  for (let i = 0; i < WARM_UPS + CLICKS; i++) {
    await notebook.workbench.grid.evaluate(watchNextClick);
    await act(i);
    samples.push(await notebook.page.evaluate(() => window.repaint));
    // A user looks before the next click, and the summaries catch up meanwhile.
    await notebook.settled();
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

const rows = Number(process.argv[2] ?? 1_000_000);
const source = ordersFile(rows);
const jupyter = new Jupyter();
await jupyter.start();
try {
  const notebook = await jupyter.create("repaint.ipynb", [
    `%load json:${JSON.stringify(source)}`,
    "%facet status\n%facet country_code\n%facet city",
  ]);
  const { workbench: bench, page } = notebook;
  await notebook.runAll();
  await bench.goTo("city");
  const milliseconds = {};
  milliseconds["jump to a row"] = await time(notebook, async (i) => {
    await bench.node
      .getByLabel("Go to row or column")
      .fill(String(Math.floor(((i + 1) * rows) / 20)));
    await page.keyboard.press("Enter");
  });
  milliseconds.step = await time(notebook, async (i) => {
    await bench.header("city").locator(".ir-name").click();
    await notebook.choose("Common transforms", i % 2 ? "To lower case" : "To upper case");
  });
  // Each click adds a city to the selection, so that none finds its counts in the cache.
  const cities = bench.facet("city").locator(".ir-choice");
  milliseconds["facet click"] = await time(notebook, (i) => cities.nth(i).click());
  console.table(milliseconds);
  process.exitCode = Object.values(milliseconds).every(({ repaint, allowed }) => repaint <= allowed)
    ? 0
    : 1;
} finally {
  await jupyter.stop();
}
