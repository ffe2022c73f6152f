/**
 * A roving tabindex: many items share one Tab stop, and the arrow keys move among them.
 * @param {HTMLElement} container
 * @param {string} rowSelector
 * @param {string} itemSelector of the items within a row
 * @returns {() => void} to be called after each redraw
 */
export function rove(container, rowSelector, itemSelector) {
  const items = (/** @type {Element | undefined} */ row) =>
    /** @type {HTMLElement[]} */ ([...(row?.querySelectorAll(itemSelector) ?? [])]);
  const stopAt = (/** @type {HTMLElement | undefined} */ item) => {
    container
      .querySelectorAll('[tabindex="0"]')
      .forEach((other) => other.setAttribute("tabindex", "-1"));
    item?.setAttribute("tabindex", "0");
  };
  container.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(itemSelector)) stopAt(target);
  });
  container.addEventListener("keydown", (event) => {
    const rows = [...container.querySelectorAll(rowSelector)];
    const row = rows.findIndex((one) => one.contains(document.activeElement));
    const column = items(rows[row]).findIndex((item) => item === event.target);
    const moves = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, Math.max(0, column - 1)],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, Infinity],
    };
    const move = Reflect.get(moves, event.key);
    if (move && column >= 0 && !event.altKey) {
      event.preventDefault();
      const line = items(rows[move[0]]);
      line[Math.min(move[1], line.length - 1)]?.focus();
    }
  });
  return () => {
    if (!container.querySelector('[tabindex="0"]')) stopAt(items(container)[0]);
  };
}
