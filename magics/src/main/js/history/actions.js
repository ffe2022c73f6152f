// The clicks that change the history. Each edits the notebook's cells.
import { editStep } from "../dialogs/step-dialog.js";
import { keyed } from "../widgets/dom.js";

/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */
/** @import { HistorySection } from "./section.js" */

/**
 * @param {HistorySection} section
 * @param {number} step
 * @returns {Item[]}
 */
export function stepMenu(section, step) {
  const { view } = section;
  const { revision } = view;
  const { position, steps } = section.steps.history;
  const state = steps[step - 1]?.state;
  const isApplied = state === "applied";
  const undo = (/** @type {object} */ which) => () =>
    change(view, { on: "undo", revision, ...which });
  const undoAlone = () =>
    undo({ step })().catch((error) => {
      const remedies = {
        "Undo those steps too": undo({ step, cascade: true }),
        "Undo only this one": undo({ step, force: true }),
      };
      throw error.dependents ? Object.assign(error, { remedies }) : error;
    });
  const move = (/** @type {number} */ to) => () => moveStep(section, step, to, revision);
  return [
    { label: "Edit…", disabled: !isApplied, run: () => editStep(view, step, revision) },
    "-",
    { label: "Undo this step", disabled: !state || state === "undone", run: undoAlone },
    {
      label: "Undo it and the steps that depend on it",
      disabled: !isApplied,
      run: undo({ step, cascade: true }),
    },
    { label: "Undo all later steps", disabled: step >= position, run: undo({ to: step }) },
    { label: "Redo", disabled: step <= position, run: () => redo(view, 1) },
    "-",
    { label: "Move up", disabled: !isApplied || step === 1, run: move(step - 1) },
    { label: "Move down", disabled: !isApplied || step === position, run: move(step + 1) },
  ];
}

/**
 * @param {HistorySection} section
 * @param {number} step
 * @param {number} to
 * @param {number | undefined} revision in which the steps had those numbers
 */
export async function moveStep({ view, steps }, step, to, revision = view.revision) {
  await change(view, { on: "move", step, to, revision });
  keyed(steps.list, `step ${to}`)?.focus();
}

/**
 * @param {View} view
 * @param {number} times
 */
export async function redo(view, times) {
  for (let i = 0; i < times; i++) await change(view, { on: "redo" });
}

/**
 * The steps get new numbers, so the grid goes back to the present.
 * @param {View} view
 * @param {import("../types.js").Click} click
 */
function change(view, click) {
  view.step = undefined;
  return view.click(click);
}
