import { has, valuesOf } from "../dialogs/call.js";
import { extensionProperties } from "../reconcile/extension.js";
import { propertyColumns, servicePicker, typePicker } from "../reconcile/pickers.js";
import { COLUMN } from "./shared.js";

/** @import { Field, Form } from "../dialogs/form.js" */

/** @type {Field} */
const SERVICE = { label: "Service", control: servicePicker, options: ["--service"] };

/** @type {Field} */
const BACKGROUND = { option: "--background", label: "Run in the background" };

/** @type {Form[]} */
export const serviceForms = [
  {
    magic: "fetch",
    title: "Add a column by fetching addresses",
    action: "Fetch",
    fields: [
      { operand: 0, label: "New name" },
      { option: "--from", label: "From column" },
      BACKGROUND,
      {
        expression: true,
        label: "Each row's address",
        help: "Nothing is fetched until you click Fetch.",
      },
    ],
  },
  {
    magic: "reconcile",
    title: "Reconcile",
    action: "Reconcile",
    offers: (option, { call }) =>
      option === "--limit" || isWeb(call) !== option.endsWith("-column"),
    fields: [
      COLUMN,
      SERVICE,
      {
        label: "Type",
        control: typePicker,
        options: ["--type"],
        when: isWeb,
      },
      {
        label: "Also compare",
        control: propertyColumns,
        options: ["--property"],
        when: (call) => has(call, "--service"),
      },
      { option: "--no-auto-match", label: "Match nothing until I have judged it" },
      { ...BACKGROUND, when: isWeb },
    ],
  },
  {
    magic: "extend",
    title: "Add columns from reconciled values",
    action: "Add",
    fields: [
      { label: "Properties", control: extensionProperties, options: ["--property", "--setting"] },
      BACKGROUND,
    ],
  },
  {
    magic: "judge",
    title: "Use the values as identifiers",
    suits: (call) => has(call, "--identifiers"),
    offers: () => false,
    fields: [
      COLUMN,
      SERVICE,
      { option: "--identifiers", label: "Each cell holds the id of its entity" },
    ],
  },
  {
    magic: "judge",
    title: "Copy judgments to other columns",
    suits: (call) => has(call, "--copy-to"),
    action: "Copy",
    offers: () => false,
    fields: [
      { operand: 0, label: "From column" },
      { option: "--copy-to", label: "To columns", required: true },
      { option: "--judgments", label: "Judgments", hint: "matched, new" },
      { option: "--overwrite", label: "Replace the judgments that they have" },
    ],
  },
];

/**
 * Whether the service is on the web, and is not another project.
 * @param {import("../types.js").Call} call
 */
function isWeb(call) {
  return valuesOf(call, "--service").some((service) => service.includes("://"));
}
