/** @typedef {Record<string, Record<string, { get(): Promise<() => any> }>>} Scope By name and version. */

/** @type {Scope} */
let scope = {};

/** @param {Scope} modules those that JupyterLab shares with its extensions */
export function provide(modules) {
  scope = modules;
}

/** @param {string} name */
export async function shared(name) {
  return (await Object.values(scope[name])[0].get())();
}
