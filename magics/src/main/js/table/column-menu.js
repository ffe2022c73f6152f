import { openClusters } from "../clusters/list.js";
import { facetItems, openFacet } from "../facets/menu.js";
import { openForm } from "../widgets/dialog.js";
import { openExpression } from "../widgets/expression.js";
import { reconColumnMenu } from "./recon.js";

/** @import { Call, Cell, Page } from "../types.js" */
/** @import { Field, Values } from "../widgets/dialog.js" */
/** @import { Item } from "../widgets/menu.js" */
/** @import { View } from "../workbench/view.js" */

const COMMON_TRANSFORMS = {
  "Trim white space": "value.trim()",
  "Collapse white space": 'value.replace(/[\\p{Zs}\\s]+/, " ")',
  "Unescape HTML entities": 'value.unescape("html")',
  "To title case": "value.toTitlecase()",
  "To upper case": "value.toUppercase()",
  "To lower case": "value.toLowercase()",
  "To number": "value.toNumber()",
  "To date": "value.toDate()",
  "To text": "value.toString()",
  "To null": "null",
};

/** @type {Field[]} */
const SEPARATOR = [
  { name: "separator", label: "Separator", value: "," },
  { name: "regex", label: "It is a regular expression", value: false },
];

/**
 * @param {View} view
 * @param {Page} page
 * @param {string} column
 * @returns {Item[]}
 */
export function columnMenu(view, page, column) {
  const others = page.columns.filter((other) => other !== column);
  const sort = (/** @type {Cell[][]} */ options) => () =>
    view.run({ magic: "sort", operands: [column], options });
  return [
    { label: "Facet", items: facetItems(view, page, column, others) },
    { label: "Text filter", run: () => openFacet(view, [column], "search") },
    "-",
    { label: "Transform…", run: () => transform(view, column) },
    {
      label: "Common transforms",
      items: Object.entries(COMMON_TRANSFORMS).map(([label, expression]) => ({
        label,
        run: () => view.run({ magic: "transform", operands: [column], expression }),
      })),
    },
    { label: "Cluster and edit…", run: () => openClusters(view, column) },
    { label: "Edit cells", items: cellItems(view, column) },
    { label: "Edit column", items: columnItems(view, page, column, others) },
    {
      label: "Reconcile",
      items: reconColumnMenu(view, column, (expression, type) =>
        openFacet(view, [column], type, expression),
      ),
    },
    "-",
    { label: "Sort ascending", run: sort([]) },
    { label: "Sort descending", run: sort([["--reverse"]]) },
    {
      label: "Remove duplicate rows",
      run: () => view.run({ magic: "dedupe", operands: [column] }),
    },
  ];
}

/**
 * @param {View} view
 * @param {string} column
 */
function transform(view, column) {
  const fields = [
    { name: "onError", label: "Where it fails", choices: ["keep", "blank", "store"] },
  ];
  return openExpression(
    view,
    { title: `Transform ${column}`, column, fields },
    (expression, { onError }) =>
      view.run({
        magic: "transform",
        operands: [column],
        options: onError === "keep" ? [] : [["--on-error", onError]],
        expression,
      }),
  );
}

/**
 * @param {View} view
 * @param {string} column
 * @returns {Item[]}
 */
function cellItems(view, column) {
  const operands = [column];
  return [
    { label: "Fill down", run: () => view.run({ magic: "fill-down", operands }) },
    { label: "Blank down", run: () => view.run({ magic: "blank-down", operands }) },
    "-",
    formItem(view, "Split into rows…", `Split the cells of ${column}`, SEPARATOR, (values) => ({
      magic: "split-cells",
      operands,
      options: separatorOptions(values),
    })),
    formItem(
      view,
      "Join each record's cells…",
      `Join the cells of ${column}`,
      [{ name: "separator", label: "Separator", value: ", ", optional: true }],
      (values) => ({ magic: "join-cells", operands, options: separatorOptions(values) }),
    ),
  ];
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {string} column
 * @param {string[]} others
 * @returns {Item[]}
 */
function columnItems(view, page, column, others) {
  const operands = [column];
  const index = page.columns.indexOf(column);
  const [left, right] = [page.columns[index - 1], page.columns[index + 1]];
  const name = { name: "name", label: "New name" };
  const move = (/** @type {Omit<Call, "magic">} */ where) => () =>
    view.run({ magic: "move-column", operands, ...where });
  return [
    {
      label: "Add a column from this one…",
      run: () =>
        openExpression(
          view,
          { title: `Add a column from ${column}`, column, fields: [name] },
          (expression, values) =>
            view.run({
              magic: "add-column",
              operands: [values.name],
              options: [["--from", column]],
              expression,
            }),
        ),
    },
    formItem(
      view,
      "Split into columns…",
      `Split ${column}`,
      [...SEPARATOR, { name: "keep", label: "Keep this column", value: false }],
      (values) => ({
        magic: "split-column",
        operands,
        options: [...separatorOptions(values), ...(values.keep ? [["--keep"]] : [])],
      }),
    ),
    formItem(
      view,
      "Join with another…",
      `Join ${column}`,
      [
        { name: "other", label: "With", choices: others },
        { name: "separator", label: "Separator", value: " ", optional: true },
        name,
      ],
      (values) => ({
        magic: "join-columns",
        operands: [column, values.other],
        options: [["--into", values.name], ...separatorOptions(values)],
      }),
    ),
    "-",
    formItem(view, "Rename…", `Rename ${column}`, [{ ...name, value: column }], (values) => ({
      magic: "rename",
      operands: [column, values.name],
    })),
    { label: "Remove", run: () => view.run({ magic: "remove-columns", operands }) },
    "-",
    { label: "Move to the start", run: move({ operands: [column, "first"] }) },
    {
      label: "Move left",
      disabled: left === undefined,
      run: move({ options: [["--before", left]] }),
    },
    {
      label: "Move right",
      disabled: right === undefined,
      run: move({ options: [["--after", right]] }),
    },
    { label: "Move to the end", run: move({ operands: [column, "last"] }) },
  ];
}

/**
 * A menu item that asks for some values in a form, and then runs a magic.
 * @param {View} view
 * @param {string} label
 * @param {string} title
 * @param {Field[]} fields
 * @param {(values: Values) => Call} call
 */
function formItem(view, label, title, fields, call) {
  return { label, run: () => openForm(title, fields, (values) => view.run(call(values))) };
}

/** @param {Values} values */
function separatorOptions({ separator, regex }) {
  return [[regex ? "--regex" : "--separator", separator]];
}
