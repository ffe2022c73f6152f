// The names that only the kernel knows, since plugins add to them. The browser keeps the last ones
// that it got, so that a notebook is coloured before its kernel has started.
import { recall, store } from "./widgets/remembered.js";

/** @typedef {Record<"name" | "group" | "signature" | "help" | "example" | "result", string>} GrelEntry */
/**
 * @typedef {object} Names
 * @property {{ name: string, area: string, help: string, takesText: boolean }[]} magics
 * @property {GrelEntry[]} grel
 * @property {Record<string, string[]>} clusteringMethods each with the settings that it reads
 */

/** @type {Names} */
export const names = recall("names", { magics: [], grel: [], clusteringMethods: {} });

/** @param {Pick<import("./dialogs/form.js").Table, "look">} table */
export async function learnNames(table) {
  const { magics, grel, clusteringMethods } = await table.look({ at: "names" });
  store("names", Object.assign(names, { magics, grel, clusteringMethods }));
  return names;
}

/** @param {string} name */
export function grelEntry(name) {
  return names.grel.find((entry) => entry.name === name);
}
