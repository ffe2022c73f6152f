import { MessageLoop, Panel, SplitPanel, Widget } from "../lab.js";

/** @typedef {InstanceType<typeof Widget>} AnyWidget */

/**
 * A widget that holds elements and other widgets, and is laid out by its style sheet.
 * @param {string} className
 * @param {(HTMLElement | AnyWidget)[]} children
 */
export function panelOf(className, children) {
  const panel = new Panel();
  panel.addClass(className);
  for (const child of children)
    panel.addWidget(child instanceof Widget ? child : new Widget({ node: child }));
  return panel;
}

/**
 * Two widgets with a divider that can be dragged. Only `main` grows with the window.
 * @param {"horizontal" | "vertical"} orientation
 * @param {AnyWidget[]} widgets
 * @param {AnyWidget} main
 */
export function splitOf(orientation, widgets, main) {
  const split = new SplitPanel({ orientation, spacing: 1 });
  for (const widget of widgets) {
    SplitPanel.setStretch(widget, Number(widget === main));
    split.addWidget(widget);
  }
  return split;
}

/**
 * Tells a widget when a style sheet resizes it, which Lumino does not notice.
 * @template {AnyWidget} W
 * @param {W} widget
 */
export function observeSize(widget) {
  const observer = new ResizeObserver(
    () => widget.isVisible && MessageLoop.sendMessage(widget, Widget.ResizeMessage.UnknownSize),
  );
  observer.observe(widget.node);
  widget.disposed.connect(() => observer.disconnect());
  return widget;
}
