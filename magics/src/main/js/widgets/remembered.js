// What the browser keeps between sessions, for all notebooks.

const KEPT = 50;

/**
 * @template T
 * @param {string} key
 * @param {T} absent
 * @returns {T}
 */
export function recall(key, absent) {
  return JSON.parse(localStorage.getItem(`irefine:${key}`) ?? "null") ?? absent;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  localStorage.setItem(`irefine:${key}`, JSON.stringify(value));
}

/**
 * Puts an item first in a list of recent ones, in place of any with the same identity.
 * @template T
 * @param {string} key
 * @param {T} item
 * @param {(item: T) => unknown} [identity]
 */
export function remember(key, item, identity = (one) => one) {
  const others = recall(key, /** @type {T[]} */ ([])).filter(
    (other) => identity(other) !== identity(item),
  );
  store(key, [item, ...others].slice(0, KEPT));
}
