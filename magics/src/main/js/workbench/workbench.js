import { Panel, Widget } from "../lab.js";
import { button, h, redraw } from "../widgets/dom.js";
import { rove } from "../widgets/roving.js";
import { observeSize } from "./layout.js";
import { outOfDateNotice } from "./notices.js";
import { ProjectPanel } from "./project-panel.js";
import { View } from "./view.js";

/** @import { Connection } from "../notebook/connection.js" */

/** The workbench of one notebook: a tab for each project. Only the one on screen asks the kernel. */
export class Workbench extends Panel {
  #connection;
  #tabs = h("div.ir-tabs.ir-projects", { role: "tablist", "aria-label": "Projects" });
  #keepTabStop = rove(this.#tabs, "[role=tablist] > div", "[role=tab]");
  #notice = h("div");
  /** @type {Map<string, ProjectPanel>} */
  #panels = new Map();
  /** @type {Map<string, View>} */
  #views = new Map();
  /** @type {string | undefined} */
  #selected;
  /** @type {string | null | undefined} */
  #kernelCurrent;
  /** @type {ProjectPanel | undefined} */
  #onScreen;

  /** @param {Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
    this.addClass("ir-workbench");
    this.addWidget(new Widget({ node: h("div", {}, this.#tabs, this.#notice) }));
    connection.changed.connect(() => this.#draw(true), this);
    connection.progressed.connect((_, text) => this.#onScreen?.status.progress(text), this);
  }

  /** @param {string} project */
  view(project) {
    const known = this.#views.get(project);
    if (known) return known;
    const view = new View(this.#connection, project);
    // A click can add a project, or bring the kernel up to date.
    view.reported.connect(() => this.#draw(), this);
    this.#views.set(project, view);
    return view;
  }

  /** @param {string} project */
  select(project) {
    this.#selected = project;
    this.#draw();
  }

  restyle() {
    this.#panels.forEach((panel) => panel.grid.restyle());
  }

  /** @override */
  onAfterShow() {
    this.#draw();
  }

  /** @override */
  onAfterHide() {
    this.#draw();
  }

  /** @override */
  onActivateRequest() {
    if (this.#onScreen) this.#onScreen.grid.activate();
    else this.#notice.querySelector("button")?.focus();
  }

  /** @param {boolean} [refresh] even if the same tab stays on screen */
  #draw(refresh) {
    const { projects, current } = this.#connection;
    // The tabs follow %load and %use.
    if (current && current !== this.#kernelCurrent) this.#selected = current;
    this.#kernelCurrent = current;
    const shown = projects.find((project) => project === this.#selected) ?? projects.at(-1);
    const tab = (/** @type {string} */ project) =>
      button(project, () => this.select(project), {
        role: "tab",
        "aria-selected": project === shown,
        tabindex: -1,
      });
    this.#tabs.hidden = projects.length === 0;
    const wanted = JSON.stringify([projects, shown]);
    if (this.#tabs.dataset.drawn !== wanted) redraw(this.#tabs, [h("div", {}, projects.map(tab))]);
    this.#tabs.dataset.drawn = wanted;
    this.#keepTabStop();
    redraw(this.#notice, [outOfDateNotice(this.#connection)]);

    const panel = this.isVisible && shown !== undefined ? this.#panel(shown) : undefined;
    const isNew = panel !== this.#onScreen;
    this.#onScreen = panel;
    this.#panels.forEach((other) => other.setHidden(other !== panel));
    if (refresh || isNew) panel?.view.refresh();
  }

  /** @param {string} project */
  #panel(project) {
    const panel = this.#panels.get(project) ?? observeSize(new ProjectPanel(this.view(project)));
    this.#panels.set(project, panel);
    if (!panel.parent) this.addWidget(panel);
    return panel;
  }
}
