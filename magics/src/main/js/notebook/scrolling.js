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
export async function keepScrollPosition(node, work) {
  const scroller = node.closest(".jp-WindowedPanel-outer");
  const content = node.closest(".jp-WindowedPanel-viewport");
  if (!(scroller instanceof HTMLElement && content)) return work();
  const depth = () => node.getBoundingClientRect().top + scroller.scrollTop;
  let last = depth();
  const observer = new ResizeObserver(() => {
    if (node.offsetParent) {
      scroller.scrollTop += depth() - last;
      last = depth();
    }
  });
  // Turn off the browser's own scroll anchoring, which would adjust for some cells a second time.
  scroller.style.overflowAnchor = "none";
  observer.observe(content);
  try {
    return await work();
  } finally {
    await painted();
    observer.disconnect();
    scroller.style.overflowAnchor = "";
  }
}
