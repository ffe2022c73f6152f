import { h } from "./dom.js";

/**
 * A text box whose value also comes from the kernel. An answer never replaces what is being typed,
 * or what has been typed and is still on its way.
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => Promise<unknown>} commit sends its value
 */
export function typedBox(attributes, commit) {
  let answered = "";
  let typed = 0;
  let settled = 0;
  const node = h("input.ir-input.ir-grow", {
    ...attributes,
    oninput: () => typed++,
    onchange: async () => {
      const sent = typed;
      await commit();
      settled = sent;
      show(answered);
    },
  });
  const show = (/** @type {string} */ value) => {
    answered = value;
    if (settled === typed && node.value !== value) node.value = value;
  };
  return { node, show };
}
