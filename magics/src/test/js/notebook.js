import { Workbench } from "./workbench.js";

/** For a loaded machine. Nothing waits this long unless it has failed. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** The open notebook, as a user works it. Views are found by their roles and labels. */
export class Notebook {
  constructor(page) {
    this.page = page;
    this.workbench = new Workbench(this);
  }

  async ready() {
    await this.page.waitForFunction(() => {
      const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
      return kernel?.status === "idle" && !document.querySelector("#jupyterlab-splash");
    });
  }

  command(name, args = {}) {
    return this.page.evaluate(
      ([id, values]) => window.jupyterapp.commands.execute(id, values).then(() => {}),
      [name, args],
    );
  }

  async runAll() {
    await this.command("notebook:run-all-cells");
    await this.scrollToTop();
  }

  async run(index) {
    await this.select(index);
    await this.command("notebook:run-cell");
  }

  select(index) {
    return this.page.evaluate((i) => {
      const { content } = window.jupyterapp.shell.currentWidget;
      content.deselectAll();
      content.activeCellIndex = i;
    }, index);
  }

  scrollToTop() {
    return this.page.evaluate(() =>
      window.jupyterapp.shell.currentWidget.content.scrollToItem(0, "start"),
    );
  }

  restart() {
    return this.page.evaluate(() =>
      window.jupyterapp.shell.currentWidget.sessionContext.restartKernel(),
    );
  }

  shutDown() {
    return this.page.evaluate(() =>
      window.jupyterapp.shell.currentWidget.sessionContext.shutdown(),
    );
  }

  save() {
    return this.page.evaluate(() => window.jupyterapp.shell.currentWidget.context.save());
  }

  /** Saves, and leaves the page. */
  async close() {
    await this.save();
    await this.page.goto("about:blank");
  }

  edit(index, source) {
    return this.page.evaluate(
      ([i, text]) =>
        window.jupyterapp.shell.currentWidget.model.cells.get(i).sharedModel.setSource(text),
      [index, source],
    );
  }

  /** Adds a cell at the end, and gives its index. */
  append(source) {
    return this.page.evaluate((text) => {
      const { sharedModel } = window.jupyterapp.shell.currentWidget.model;
      sharedModel.addCell({ cell_type: "code", source: text });
      return sharedModel.cells.length - 1;
    }, source);
  }

  sources() {
    return this.page.evaluate(() =>
      [...window.jupyterapp.shell.currentWidget.model.cells].map((cell) =>
        cell.sharedModel.getSource(),
      ),
    );
  }

  /** The output of a cell. */
  view(index) {
    return this.page.locator(".jp-Notebook .jp-Cell").nth(index).locator(".irefine-live").first();
  }

  get dialog() {
    return this.page.locator("dialog[open]");
  }

  /** Waits until every click has been carried out, and the workbench shows its result. */
  async settled() {
    await this.page.evaluate(async (patience) => {
      const loader = document.querySelector('script[src*="/irefine/"]').src;
      const { Connection } = await import(new URL("notebook/connection.js", loader).href);
      const busy = '.irefine-live [aria-busy="true"]';
      const isBusy = () =>
        !Connection.of(window.jupyterapp.shell.currentWidget).idle ||
        [...document.querySelectorAll(busy)].some((node) => node.checkVisibility());
      const deadline = Date.now() + patience;
      // Scrolling, and the requests that it causes, begin at the next frame.
      for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1) {
        if (Date.now() > deadline) throw new Error("The workbench is still busy.");
        await new Promise(requestAnimationFrame);
      }
    }, PATIENCE);
  }

  async click(target) {
    await target.click();
    await this.settled();
  }

  /** Types over the text of a box. Unlike `fill`, this lets Firefox send a change event. */
  async typeOver(box, text) {
    await box.selectText();
    await box.focus();
    await this.page.keyboard.type(text);
  }

  /** Opens a button's menu, and follows a path of labels through it. */
  async menu(opener, ...labels) {
    await opener.click();
    await this.choose(...labels);
    await this.settled();
  }

  /** Follows a path of labels through the open menu. */
  async choose(...labels) {
    for (const [depth, label] of labels.entries()) {
      await this.page.locator(".lm-Menu").nth(depth).getByText(label, { exact: true }).click();
    }
  }

  /** Holds back what the page sends to the kernel, until the function that it gives is called. */
  async holdMessages() {
    await this.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      const held = [];
      WebSocket.prototype.send = function (data) {
        held.push([this, data]);
      };
      window.releaseMessages = () => {
        WebSocket.prototype.send = send;
        held.forEach(([socket, data]) => socket.send(data));
      };
    });
    return () => this.page.evaluate(() => window.releaseMessages());
  }

  /** Does some things while nothing reaches the kernel, and then lets it catch up. */
  async holdingMessages(work) {
    const release = await this.holdMessages();
    await work().finally(release);
    await this.settled();
  }

  async changeTheme(theme) {
    await this.command("apputils:change-theme", { theme });
    await this.page.locator(`body[data-jp-theme-name="${theme}"]`).waitFor({ state: "attached" });
    await this.ready();
    await this.settled();
  }

  async drag(from, to) {
    await from.hover();
    await this.page.mouse.down();
    await this.dragOn(to);
  }

  async dragOn(target) {
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  }

  async drop() {
    await this.page.mouse.up();
    await this.settled();
  }

  /** Submits the open dialog. */
  async apply() {
    await this.dialog.getByRole("button", { name: "Apply" }).click();
    await this.dialog.waitFor({ state: "detached" });
  }
}
