import { h } from "./dom.js";

/** @param {import("../types.js").Message} message */
export function messageLines({ message, notes = [], warnings = [] }) {
  return [
    message && h("div.ir-headline", {}, message),
    ...notes.map((note) => h("div.ir-muted", {}, note)),
    ...warnings.map((text) => warning(text)),
  ];
}

/**
 * @param {string} text
 * @param {"warning" | "error"} [kind]
 */
export function warning(text, kind = "warning") {
  // Indented lines quote an expression, and point into it.
  const lines = text
    .split(/(?<=\n)/)
    .map((line) => (line.startsWith("  ") ? h("code", {}, line) : line));
  return h("div.ir-warning", kind === "error" ? { class: "ir-error", role: "alert" } : {}, lines);
}
