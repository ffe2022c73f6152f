import { drag } from "../widgets/drag.js";
import { moveStep } from "./actions.js";
import { highlight } from "./highlight.js";

/** @import { Reach } from "../types.js" */
/** @import { StepList } from "./list.js" */

/** Within this distance of the list's top or bottom, or beyond it, a drag scrolls the list. */
const EDGE_PIXELS = 24;

/**
 * Follows a step as it is dragged, and shows where it may go and why no farther.
 * @param {import("./section.js").HistorySection} section
 * @param {number} step
 * @param {PointerEvent} press
 */
export async function dragStep(section, step, press) {
  const { view, steps } = section;
  const { revision } = view;
  /** @type {Reach | undefined} */
  let reach;
  let position = step;
  let pointerY = press.clientY;
  let frame = 0;
  // This runs at every frame, so that the list scrolls on while the pointer rests.
  const follow = () => {
    const { top, bottom } = steps.scroller.getBoundingClientRect();
    const beyond =
      Math.min(0, pointerY - top - EDGE_PIXELS) + Math.max(0, pointerY - bottom + EDGE_PIXELS);
    steps.scroller.scrollTop += Math.round(beyond / 4);
    const y = Math.max(top + 1, Math.min(bottom - 1, pointerY));
    const applied = steps.rows().filter((row) => row.classList.contains("ir-applied"));
    const under = applied.find((row) => y < row.getBoundingClientRect().bottom) ?? applied.at(-1);
    position = Number(under?.dataset.step);
    if (reach) showPlaces(steps, step, position, reach);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(follow);
  };
  const end = await drag(press, steps.list, (event) => {
    if (!frame) view.attempt(async () => (reach = await view.look({ at: "reach", step })));
    pointerY = event.clientY;
    follow();
  });
  cancelAnimationFrame(frame);
  steps.list.classList.remove("ir-dragging");
  steps.rows().forEach((row) => delete row.dataset.place);
  if (end === "dropped" && position !== step)
    await view.attempt(() => moveStep(section, step, position, revision));
}

/**
 * @param {StepList} steps
 * @param {number} step
 * @param {number} position
 * @param {Reach} reach
 */
function showPlaces(steps, step, position, { first, last }) {
  const isAllowed = (/** @type {number} */ index) =>
    index >= first.position && index <= last.position;
  highlight(steps.node, steps.history, null);
  steps.list.classList.add("ir-dragging");
  for (const row of steps.rows()) {
    const index = Number(row.dataset.step);
    const side = index < step ? "above" : "below";
    row.dataset.place =
      index === step
        ? "held"
        : !isAllowed(index)
          ? "blocked"
          : index === position
            ? side
            : "allowed";
  }
  const { obstacle } = position < step ? first : last;
  const range =
    first.position === last.position
      ? "cannot move"
      : `can go from position ${first.position} to ${last.position}`;
  steps.say(isAllowed(position) ? `Step ${step} ${range}.` : `Not there: ${obstacle}.`);
}
