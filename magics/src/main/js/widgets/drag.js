/** A movement shorter than this counts as a click, not a drag. */
const THRESHOLD_PIXELS = 4;

/**
 * Follows the pointer from a press until its release. Escape gives up.
 * @param {PointerEvent} press
 * @param {HTMLElement} surface which must outlive the drag
 * @param {(event: PointerEvent) => void} move
 * @returns {Promise<"dropped" | "clicked" | "cancelled">}
 */
export function drag(press, surface, move) {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  let moved = false;
  return new Promise((resolve) => {
    const end = (/** @type {"dropped" | "clicked" | "cancelled"} */ how) => {
      listeners.abort();
      resolve(how);
    };
    window.addEventListener(
      "pointermove",
      (event) => {
        moved ||=
          Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >
          THRESHOLD_PIXELS;
        if (moved) {
          surface.setPointerCapture(event.pointerId);
          move(event);
        }
      },
      options,
    );
    window.addEventListener("pointerup", () => end(moved ? "dropped" : "clicked"), options);
    window.addEventListener("pointercancel", () => end("cancelled"), options);
    window.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && end("cancelled"),
      options,
    );
  });
}

/**
 * Where the pointer is in an element, from 0 to 1 rightwards and upwards.
 * @param {PointerEvent} event
 * @param {Element} element
 */
export function fractions(event, element) {
  const { left, bottom, width, height } = element.getBoundingClientRect();
  const within = (/** @type {number} */ value) => Math.max(0, Math.min(1, value));
  return [within((event.clientX - left) / width), within((bottom - event.clientY) / height)];
}

/** A press that lasts longer is no click. */
const CLICK_MILLISECONDS = 600;

/** @type {Promise<unknown>} */
let released = Promise.resolve();
window.addEventListener(
  "pointerdown",
  () => {
    released = new Promise((resolve) => {
      // The click comes in the same task as the release.
      window.addEventListener("pointerup", () => setTimeout(resolve), {
        once: true,
        capture: true,
      });
      setTimeout(resolve, CLICK_MILLISECONDS);
    });
  },
  { capture: true },
);

/** Resolves once any click that has begun is over. */
export function pointerReleased() {
  return released;
}
