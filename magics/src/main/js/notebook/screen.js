/** Resolves once the browser has painted what was drawn so far; in a hidden tab, at once. */
export function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

/**
 * Keeps a node where it is on screen, while some work inserts cells above it.
 * @template T
 * @param {HTMLElement} node
 * @param {() => Promise<T>} work
 */
export async function holdStill(node, work) {
  const scroller = node.closest(".jp-WindowedPanel-outer");
  if (!scroller) return work();
  const measure = () => ({ top: node.getBoundingClientRect().top, scroll: scroller.scrollTop });
  let last = measure();
  const observer = new ResizeObserver(() => {
    const now = measure();
    const pushed = now.top + now.scroll - (last.top + last.scroll);
    // The browser may have made up for it by itself.
    if (node.isConnected && Math.abs(pushed) >= 1 && Math.abs(now.top - last.top) >= 1)
      scroller.scrollTop += pushed;
    last = measure();
  });
  const follow = () =>
    (last = { top: last.top + last.scroll - scroller.scrollTop, scroll: scroller.scrollTop });
  scroller.addEventListener("scroll", follow);
  observer.observe(node.closest(".jp-WindowedPanel-viewport") ?? scroller);
  try {
    return await work();
  } finally {
    painted().then(() => {
      observer.disconnect();
      scroller.removeEventListener("scroll", follow);
    });
  }
}
