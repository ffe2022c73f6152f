// These open a facet, so they are not among the forms of steps.
import { COLUMN, EXPRESSION } from "./shared.js";

/** @import { Form } from "../dialogs/form.js" */

/** @type {Omit<Form, "title" | "fields">} */
const FACET = {
  magic: "facet",
  action: "Open",
  offers: () => false,
  submit: (call, view) => view.click({ on: "facets", do: "open", ...call }),
};

/** @type {Form} */
export const customFacetForm = {
  ...FACET,
  title: "Custom facet",
  fields: [
    COLUMN,
    {
      option: "--type",
      label: "Results are",
      required: true,
      choices: { text: "Text", number: "Numbers", date: "Dates" },
    },
    EXPRESSION,
  ],
};

/** @type {Form} */
export const scatterForm = {
  ...FACET,
  title: "Scatter plot",
  fields: [
    { operand: 0, label: "Across", required: true },
    { operand: 1, label: "Up", required: true },
  ],
};
