/** Resolves once the browser has painted what was drawn so far; in a hidden tab, at once. */
export function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}
