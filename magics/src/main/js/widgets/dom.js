// All that the extension shows is built here, from elements and text nodes, so no text can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | Record<string, string> | ((event: any) => void)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes `on…` for listeners, and `style` as an object
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (name === "style" && typeof value === "object") {
      Object.entries(value).forEach(([property, text]) =>
        element.style.setProperty(property, text),
      );
    } else if (name === "class") {
      element.classList.add(
        ...String(value || "")
          .split(" ")
          .filter(Boolean),
      );
    } else if (
      value !== undefined &&
      value !== null &&
      (value !== false || name.startsWith("aria-"))
    ) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...present(children.flat()));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector a tag, and its classes after dots
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  element.classList.add(...classes);
  return fill(element, attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(content, onclick, attributes = {}) {
  const key = typeof content === "string" ? content : undefined;
  // Use aria-disabled rather than disabled, so that the button can keep the keyboard focus.
  const listener = attributes["aria-disabled"] ? undefined : onclick;
  return h(
    "button.ir-button",
    { type: "button", "data-key": key, onclick: listener, ...attributes },
    content,
  );
}

/** @param {import("@jupyterlab/ui-components").LabIcon} shape one of JupyterLab's */
export function icon(shape) {
  return fill(shape.element({ tag: "span" }), { class: "ir-icon", "aria-hidden": true }, []);
}

/**
 * @param {import("@jupyterlab/ui-components").LabIcon} shape
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(shape, label, onclick, attributes = {}) {
  return button(icon(shape), onclick, {
    title: label,
    "aria-label": label,
    "data-key": label,
    ...attributes,
  });
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {string} [key]
 */
export function checkbox(label, checked, onchange, key = String(label)) {
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "checkbox",
    checked,
    "data-key": key,
    onchange: () => onchange(box.checked),
  });
  return h("label.ir-check", {}, box, label);
}

/**
 * @param {string[]} choices
 * @param {string} chosen
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, attributes = {}) {
  return h(
    "select.ir-input",
    attributes,
    choices.map((value) => h("option", { value, selected: value === chosen }, value)),
  );
}

/**
 * Finds an element by its data-key, which identifies it across redraws.
 * @param {Element} parent
 * @param {string} key
 * @returns {HTMLElement | null}
 */
export function keyed(parent, key) {
  return parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/**
 * Replaces an element's children, and restores the keyboard focus.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, children) {
  const key =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  if (key) keyed(parent, key)?.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, Map<unknown, { signature?: string, node: HTMLElement }>>} */
const patched = new WeakMap();

/**
 * Sets an element's children, and builds only those that are new or whose signature has changed.
 * @param {Element} parent
 * @param {{ key: unknown, signature?: string, build: () => HTMLElement }[]} items those that stay must keep their order
 */
export function patch(parent, items) {
  const old = patched.get(parent) ?? new Map();
  const kept = new Map(
    items.map(({ key, signature, build }) => {
      const isSame = old.has(key) && old.get(key).signature === signature;
      return [key, isSame ? old.get(key) : { signature, node: build() }];
    }),
  );
  old.forEach((child, key) => kept.get(key) !== child && child.node.remove());
  patched.set(parent, kept);
  /** @type {HTMLElement[]} */
  const nodes = [...kept.values()].map((child) => child.node);
  nodes.forEach((node, i) => node.parentNode ?? parent.insertBefore(node, parent.children[i]));
  return nodes;
}
