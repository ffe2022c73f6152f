import { openStep } from "../dialogs/step-dialog.js";
import { customFacetForm, scatterForm } from "../forms/facets.js";

/** @import { Page } from "../types.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */

/**
 * @param {View} view
 * @param {string[]} columns
 * @param {string} type
 * @param {string} [expression]
 */
export function openFacet(view, columns, type, expression) {
  return view.click({
    on: "facets",
    do: "open",
    magic: "facet",
    operands: columns,
    options: [["--type", type]],
    expression,
  });
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {string} column
 * @param {string[]} others
 * @returns {Item[]}
 */
export function facetItems(view, page, column, others) {
  /** @type {(type: string, expression?: string) => () => Promise<unknown>} */
  const open = (type, expression) => () => openFacet(view, [column], type, expression);
  // A column of text would give an empty histogram, so its facet converts the text first.
  const isText = view.summary(column)?.type === "text";
  const call = { magic: "facet", operands: [column] };
  return [
    { label: "Text facet", run: open("text") },
    { label: "Number facet", run: open("number", isText ? "value.toNumber()" : undefined) },
    { label: "Date facet", run: open("date", isText ? "value.toDate()" : undefined) },
    {
      label: "Scatter plot…",
      disabled: others.length === 0,
      run: () =>
        openStep(
          view,
          {
            ...call,
            options: [["--type", "scatter"]],
            expression: isText ? "value.toNumber()" : null,
          },
          { form: scatterForm },
        ),
    },
    "-",
    { label: "Word facet", run: open("word") },
    { label: "Duplicates facet", run: open("duplicates") },
    { label: "Length facet", run: open("length") },
    { label: "Blank facet", run: open("blank") },
    "-",
    {
      label: "Custom facet…",
      run: () =>
        openStep(
          view,
          { ...call, options: [["--type", "text"]], expression: "value" },
          { form: customFacetForm },
        ),
    },
  ];
}
