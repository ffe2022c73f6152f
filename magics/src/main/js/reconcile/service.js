// What the dialogs ask a reconciliation service. The kernel sends the requests.

/** @import { Call, Candidate } from "../types.js" */
/** @typedef {Pick<import("../dialogs/form.js").Table, "look">} Kernel */
/** @typedef {import("../widgets/option-list.js").Entry & { id: string }} Found */
/**
 * The parts of a manifest that are used here. The Reconciliation Service API defines them.
 * @typedef {object} Manifest
 * @property {string} [name]
 * @property {string} [identifierSpace]
 * @property {{ url?: string }} [view]
 * @property {{ url?: string, width?: number, height?: number }} [preview]
 * @property {{ property_settings?: Setting[] }} [extend]
 */
/** @typedef {{ name: string, label: string, type: string, default?: any, help_text?: string, choices?: { name: string, value: string }[] }} Setting */

/**
 * @param {Kernel} kernel
 * @param {Call} call whose column or `--service` names the service
 * @returns {Promise<{ manifest: Manifest, options: string[][] }>}
 */
export function describeService(kernel, call) {
  return kernel.look({ at: "service", ask: "manifest", ...call });
}

/**
 * With no text, it gives the types or the properties that suit the column.
 * @param {Kernel} kernel
 * @param {Call} call
 * @param {"entities" | "types" | "properties"} ask
 * @param {string} prefix
 * @returns {Promise<Found[]>}
 */
export async function search(kernel, call, ask, prefix) {
  const type = call.options?.find(([name]) => name === "--type")?.[1];
  const { result } = await kernel.look({ at: "service", ask, prefix, type, ...call });
  return result.map(entryOf);
}

/**
 * @param {Candidate} candidate
 * @returns {Found}
 */
export function entryOf({ id, name, description }) {
  return { id, label: name, tag: id, detail: description };
}
