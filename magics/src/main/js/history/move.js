import { keyed } from "../widgets/dom.js";
import { drag } from "../widgets/drag.js";
import { highlight } from "./highlight.js";

/** @import { Reach } from "../types.js" */
/** @import { StepList } from "./list.js" */

/**
 * @param {StepList} steps
 * @param {number} step
 * @param {number} position
 */
export async function moveStep(steps, step, position) {
  await steps.view.run(
    { magic: "move", operands: [String(step), String(position)] },
    { revision: steps.view.revision },
  );
  keyed(steps.list, `step ${position}`)?.focus({ preventScroll: true });
}

/**
 * Follows a step as it is dragged, and shows where it may go and why no farther.
 * @param {StepList} steps
 * @param {number} step
 * @param {PointerEvent} press
 */
export async function dragStep(steps, step, press) {
  /** @type {Promise<Reach> | undefined} */
  let reaching;
  let position = step;
  let dragging = true;
  const end = await drag(press, steps.list, (event) => {
    reaching ??= steps.confirm().then(() => steps.view.look({ at: "reach", step }));
    const applied = steps.rows().filter((row) => row.classList.contains("ir-applied"));
    const under =
      applied.find((row) => event.clientY < row.getBoundingClientRect().bottom) ?? applied.at(-1);
    position = Number(under?.dataset.step);
    // A failure is shown at the drop.
    reaching.then(
      (reach) => dragging && showPlaces(steps, step, position, reach),
      () => undefined,
    );
  });
  dragging = false;
  steps.list.classList.remove("ir-dragging");
  steps.rows().forEach((row) => delete row.dataset.place);
  if (end === "dropped" && position !== step) {
    await steps.view.attempt(async () => {
      await reaching;
      await moveStep(steps, step, position);
    });
  }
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
  highlight(steps.list, steps.history, null);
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
