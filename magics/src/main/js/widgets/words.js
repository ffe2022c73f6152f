const FORMAT = new Intl.NumberFormat("en");

/** @param {number} value */
export function number(value) {
  return FORMAT.format(value);
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
