import { FacetPanel } from "../facets/panel.js";
import { TableGrid } from "../grid/table-grid.js";
import { Panel, Widget } from "../lab.js";
import { h, redraw } from "../widgets/dom.js";
import { Drawer } from "./drawer.js";
import { observeSize, panelOf, splitOf } from "./layout.js";
import { pastOrPreviewNotice } from "./notices.js";
import { Status } from "./status.js";
import { Toolbar } from "./toolbar.js";

const FACETS_PIXELS = 236;
const DRAWER_SHARE = 0.25;

/** One project's tab: the toolbar, facets on the left, the grid, and the drawer below it. */
export class ProjectPanel extends Panel {
  view;
  grid;
  status;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    super();
    this.view = view;
    this.grid = observeSize(new TableGrid(view));
    this.status = new Status(view);
    const toolbar = new Toolbar(view, this.grid);
    const notice = h("div");
    const drawer = new Drawer(view);
    const facets = new Widget({ node: new FacetPanel(view).node });

    const table = panelOf("ir-table", [notice, this.grid, this.status.node, drawer.tabs]);
    const main = splitOf("vertical", [table, drawer.content], table);
    main.setRelativeSizes([1 - DRAWER_SHARE, DRAWER_SHARE]);
    const body = observeSize(splitOf("horizontal", [facets, main], main));
    facets.hide();
    this.addClass("ir-view");
    this.addWidget(new Widget({ node: toolbar.node }));
    this.addWidget(body);

    view.busy.connect((_, busy) => (this.node.ariaBusy = String(busy)), this);
    let isSized = false;
    view.updated.connect(() => {
      // In Notebook, the panel gets its height only after the shares were first worked out.
      if (!isSized) main.setRelativeSizes([1 - DRAWER_SHARE, DRAWER_SHARE]);
      isSized = true;
      redraw(notice, [pastOrPreviewNotice(view)]);
      if (facets.isHidden !== facets.node.hasChildNodes()) return;
      facets.setHidden(!facets.isHidden);
      body.setRelativeSizes([FACETS_PIXELS, Math.max(1, this.node.offsetWidth - FACETS_PIXELS)]);
    }, this);
    this.node.addEventListener("keydown", (event) => toolbar.takeKey(event));
  }
}
