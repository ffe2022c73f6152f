// A real Jupyter server on loopback and a real browser. The kernel is the one that Jupyter finds;
// install/test installs one first.
import { execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium, firefox } from "playwright-core";
import { Notebook, PATIENCE } from "./notebook.js";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: find(process.env.CHROMIUM ?? "chromium"),
      args: CHROMIUM_FLAGS,
    }),
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: find(process.env.FIREFOX ?? "firefox-esr"),
    }),
};

export class Jupyter {
  /** The uncaught errors of the extension's own code. */
  faults = [];

  async start(browser = process.env.TEST_BROWSER ?? "chromium") {
    this.home = mkdtempSync(join(tmpdir(), "irefine-lab-"));
    this.folder = join(this.home, "notebooks");
    this.token = randomUUID();
    mkdirSync(this.folder);
    this.#set("apputils-extension/notification", { fetchNews: "false", checkForUpdates: false });
    this.#set("completer-extension/manager", { providerTimeout: PATIENCE });
    this.#set("extensionmanager-extension/plugin", { enabled: false });
    this.server = spawn(
      "jupyter",
      [
        "lab",
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        `--IdentityProvider.token=${this.token}`,
        `--ServerApp.root_dir=${this.folder}`,
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
      ],
      {
        stdio: ["ignore", "ignore", "pipe"],
        env: {
          ...process.env,
          JUPYTERLAB_SETTINGS_DIR: join(this.home, "settings"),
          JUPYTERLAB_WORKSPACES_DIR: join(this.home, "workspaces"),
        },
      },
    );
    this.address = await addressOf(this.server);
    await this.launch(browser);
  }

  /** Starts a browser, in place of any that is running. Its window is that of a small laptop. */
  async launch(name) {
    await this.browser?.close();
    this.browser = await BROWSERS[name]();
    this.page = await this.browser.newPage({ viewport: { width: 1366, height: 680 } });
    this.page.setDefaultTimeout(PATIENCE);
    // Leaving a notebook that is not saved asks for confirmation.
    this.page.on("dialog", (dialog) => dialog.accept());
    this.page.on(
      "pageerror",
      (error) => error.stack?.includes("/irefine/") && this.faults.push(error.stack),
    );
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Writes a notebook of code cells, and opens it in JupyterLab or in Notebook. */
  async create(name, sources, app = "lab") {
    await this.#stopKernels();
    this.writeNotebook(name, sources);
    return this.open(name, app);
  }

  writeNotebook(name, sources) {
    const cells = sources.map((source, i) => ({
      id: `typed-${i}`,
      cell_type: "code",
      source,
      metadata: {},
      outputs: [],
      execution_count: null,
    }));
    const metadata = { kernelspec: { name: "irefine", display_name: "IRefine", language: "grel" } };
    this.write(name, JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
  }

  async open(name, app = "lab") {
    const path = app === "lab" ? `lab/tree/${name}?reset&` : `notebooks/${name}?`;
    await this.page.goto(`${this.address}/${path}token=${this.token}`);
    const notebook = new Notebook(this.page);
    await notebook.ready();
    return notebook;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** Reads a file and deletes it, so that it cannot pass for a later one. */
  take(name) {
    const text = readFileSync(join(this.folder, name), "utf8");
    rmSync(join(this.folder, name));
    return text;
  }

  /** Runs a notebook through nbconvert, which leaves it untrusted. */
  execute(name) {
    return promisify(execFile)("jupyter", ["nbconvert", "--execute", "--inplace", name], {
      cwd: this.folder,
    });
  }

  async stop() {
    await this.browser?.close();
    this.server.kill();
    await once(this.server, "exit");
    rmSync(this.home, { recursive: true });
  }

  /** Frees the memory of earlier stories' kernels, and lets a notebook's name be used afresh. */
  async #stopKernels() {
    await this.page.goto("about:blank");
    const url = (path) => `${this.address}/api/sessions${path}?token=${this.token}`;
    for (const { id } of await (await fetch(url(""))).json())
      await fetch(url(`/${id}`), { method: "DELETE" });
  }

  #set(plugin, settings) {
    const file = join(this.home, "settings", "@jupyterlab", `${plugin}.jupyterlab-settings`);
    mkdirSync(join(file, ".."), { recursive: true });
    writeFileSync(file, JSON.stringify(settings));
  }
}

function find(command) {
  return execFileSync("sh", ["-c", 'command -v "$0"', command], { encoding: "utf8" }).trim();
}

function addressOf(server) {
  const log = [];
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.on("exit", () => reject(new Error(`Jupyter ended:\n${log.join("\n")}`)));
    createInterface(server.stderr).on("line", (line) => {
      log.push(line);
      const address = line.match(/http:\/\/127\.0\.0\.1:[1-9]\d*/);
      if (address) resolve(address[0]);
    });
  });
}
