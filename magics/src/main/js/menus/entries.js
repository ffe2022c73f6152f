import { openStep } from "../dialogs/step-dialog.js";

/** @import { Call } from "../types.js" */
/** @typedef {(label: string, call: Call) => import("../widgets/menu.js").Entry} MakeEntry */

/**
 * The two kinds of entry in a menu: one runs its call at once, and one opens it in a dialog.
 * @param {import("../dialogs/form.js").Table} view
 * @returns {{ step: MakeEntry, dialog: MakeEntry }}
 */
export function entries(view) {
  return {
    step: (label, call) => ({ label, run: () => view.run(call) }),
    dialog: (label, call) => ({ label, run: () => openStep(view, call) }),
  };
}
