import { h } from "./dom.js";

/** @typedef {{ label: string, tag?: string, detail?: string }} Entry */

let lists = 0;

/**
 * A list of which one entry is active, moved by the keys of a text box that keeps the focus.
 * @template {Entry} T
 */
export class OptionList {
  node;
  /** @type {T[]} */
  entries = [];
  /** @type {(entry: T) => void} */
  onActive = () => {};
  #active = -1;
  #box;
  #onChoose;

  /**
   * @param {HTMLElement} box
   * @param {string} label
   * @param {(entry: T) => void} onChoose
   * @param {"click" | "dblclick"} [choosing] the other just makes an entry active
   */
  constructor(box, label, onChoose, choosing = "click") {
    this.#box = box;
    this.#onChoose = onChoose;
    /** @type {(action: (index: number) => void) => (event: Event) => void} */
    const onEntry = (action) => (event) => {
      const index = [...this.node.children].findIndex((row) => event.composedPath().includes(row));
      if (index >= 0) action(index);
    };
    /** @type {HTMLElement} */
    this.node = h("div.ir-options", {
      id: `ir-options-${lists++}`,
      role: "listbox",
      "aria-label": label,
      tabindex: -1,
      onmousedown: (event) => event.preventDefault(),
    });
    this.node.addEventListener(
      "click",
      onEntry((index) => this.activate(index)),
    );
    this.node.addEventListener(
      choosing,
      onEntry((index) => onChoose(this.entries[index])),
    );
    box.setAttribute("aria-controls", this.node.id);
  }

  /** @returns {T | undefined} */
  get active() {
    return this.entries[this.#active];
  }

  /**
   * @param {T[]} entries
   * @param {number} [active] -1 for none
   */
  show(entries, active = 0) {
    this.entries = entries;
    this.node.replaceChildren(
      ...entries.map(({ label, tag, detail }, i) =>
        h(
          "div.ir-option",
          { id: `${this.node.id}-${i}`, role: "option", "aria-selected": false },
          h("div.ir-bar", {}, h("span.ir-grow", {}, label), tag && h("span.ir-count", {}, tag)),
          detail && h("div.ir-muted", {}, detail),
        ),
      ),
    );
    this.activate(active);
  }

  /** @param {number} index */
  activate(index) {
    this.node.children[this.#active]?.setAttribute("aria-selected", "false");
    this.#active = index;
    const row = this.node.children[index];
    row?.setAttribute("aria-selected", "true");
    row?.scrollIntoView({ block: "nearest" });
    this.#box.setAttribute("aria-activedescendant", row?.id ?? "");
    if (this.active) this.onActive(this.active);
  }

  /**
   * Acts on the arrow keys and Enter. Returns whether it has used the key.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { length } = this.entries;
    if (step && length > 0) this.activate((Math.max(this.#active + step, -1) + length) % length);
    else if (event.key === "Enter" && !event.isComposing && this.active)
      this.#onChoose(this.active);
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }
}

/**
 * A list that floats under a text box, or under the cursor of an editor.
 * @template {Entry} T
 * @extends {OptionList<T>}
 */
export class PopupList extends OptionList {
  /**
   * @param {T[]} entries
   * @param {{ left: number, top: number, bottom: number, width?: number }} anchor
   * @param {number} [active]
   */
  open(entries, { left, top, bottom, width = 0 }, active) {
    if (entries.length === 0 || !this.node.isConnected) return this.close();
    this.node.popover = "manual";
    this.node.togglePopover(true);
    this.node.style.minWidth = `${width}px`;
    this.show(entries, active);
    const { offsetWidth, offsetHeight } = this.node;
    this.node.style.left = `${Math.min(left, window.innerWidth - offsetWidth - 8)}px`;
    this.node.style.top = `${bottom + offsetHeight < window.innerHeight ? bottom + 2 : top - offsetHeight - 2}px`;
  }

  close() {
    this.show([]);
    if (this.node.matches(":popover-open")) this.node.hidePopover();
  }

  /**
   * Escape closes the list, and not the dialog around it.
   * @override
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    if (event.key !== "Escape" || this.entries.length === 0) return super.takeKey(event);
    event.preventDefault();
    event.stopPropagation();
    this.close();
    return true;
  }
}
