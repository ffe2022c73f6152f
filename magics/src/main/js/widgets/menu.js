import { CommandRegistry, components } from "../lab.js";

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {() => Promise<unknown>} [run]
 * @property {boolean} [disabled]
 * @property {Item[]} [items] of a submenu
 */
/** @typedef {Entry | "-"} Item */

/**
 * Opens one of JupyterLab's own menus under a button.
 * @param {import("../workbench/view.js").View} view where a failure is shown
 * @param {HTMLElement | null} anchor
 * @param {Item[]} items
 */
export function openMenu(view, anchor, items) {
  if (!anchor) return;
  const commands = new CommandRegistry();
  /** @param {Item[]} entries */
  const build = (entries, label = "") => {
    const menu = new components.MenuSvg({ commands });
    menu.title.label = label;
    menu.addClass("jp-ThemedContainer");
    for (const entry of entries) {
      if (entry === "-") {
        menu.addItem({ type: "separator" });
      } else if (entry.items) {
        menu.addItem({ type: "submenu", submenu: build(entry.items, entry.label) });
      } else {
        const command = String(commands.listCommands().length);
        const execute = () => entry.run && view.attempt(entry.run);
        commands.addCommand(command, {
          label: entry.label,
          isEnabled: () => !entry.disabled,
          execute,
        });
        menu.addItem({ command });
      }
    }
    return menu;
  };
  const menu = build(items);
  menu.aboutToClose.connect(() => anchor.focus({ preventScroll: true }));
  const { left, bottom } = anchor.getBoundingClientRect();
  menu.open(left, bottom);
  menu.activateNextItem();
}
