import { openClusters } from "../clusters/list.js";
import { components } from "../lab.js";
import { textNode } from "../table/cell.js";
import { button, h, iconButton, redraw } from "../widgets/dom.js";
import { openEditor } from "../widgets/inline-editor.js";
import { rove } from "../widgets/roving.js";
import { count, number } from "../widgets/words.js";

/** @import { Facet } from "../types.js" */
/** @import { Body, Card } from "./card.js" */

/** How many choices to draw at first, and for each click on "more". There may be two thousand. */
const BATCH = 50;
const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/**
 * A text facet: its choices, to search, sort, select and edit.
 * @param {Card} card
 * @returns {Body}
 */
export function choices(card) {
  let drawn = BATCH;
  let byName = false;
  const query = h("input.ir-input.ir-grow", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the choices",
    oninput: () => draw(),
  });
  const sort = button(
    "A–Z",
    () => {
      byName = !byName;
      sort.ariaPressed = String(byName);
      draw();
    },
    { "aria-pressed": false, title: "Sort by name rather than by count" },
  );
  const list = h("ul.ir-choices");
  const footer = h("div.ir-bar.ir-muted");
  const keepTabStop = rove(list, "li", "li > button");

  const draw = () => {
    const { facet } = card;
    const sought = query.value.toLowerCase();
    const found = facet.choices.filter(({ label }) => label.toLowerCase().includes(sought));
    if (byName) found.sort((a, b) => BY_NAME.compare(a.label, b.label));
    const longest = Math.max(
      1,
      facet.blank,
      facet.error,
      ...facet.choices.map((choice) => choice.count),
    );
    const more = () => {
      drawn += BATCH;
      draw();
    };
    redraw(list, [
      ...found
        .filter((choice, i) => i < drawn || choice.selected)
        .map((choice) => choiceRow(card, choice, longest)),
      found.length > drawn &&
        h(
          "li",
          {},
          button(`${number(found.length - drawn)} more`, more, {
            class: "ir-link",
            "data-key": "more",
            tabindex: -1,
          }),
        ),
      specialRow(card, "blank", "selectBlank", longest),
      specialRow(card, "error", "selectError", longest),
    ]);
    keepTabStop();
    redraw(footer, summary(card, query.value));
  };
  return { node: h("div", {}, h("div.ir-bar", {}, query, sort), list, footer), show: draw };
}

/**
 * @param {Card} card
 * @param {string} query
 */
function summary(card, query) {
  const { view, facet } = card;
  const isCut = facet.choices.length < facet.distinct;
  const filter = () =>
    card.change({
      do: "open",
      magic: "facet",
      operands: [facet.column],
      options: [["--query", query]],
    });
  return [
    h(
      "span.ir-grow",
      {},
      `${isCut ? `${number(facet.choices.length)} of ` : ""}${count(facet.distinct, "choice")}`,
    ),
    isPlain(facet) &&
      (isCut && query
        ? button("Search all rows", filter, { class: "ir-link" })
        : button("Cluster", () => view.attempt(() => openClusters(view, facet.column)), {
            class: "ir-link",
          })),
  ];
}

/**
 * @param {Card} card
 * @param {Facet["choices"][0]} choice
 * @param {number} longest
 */
function choiceRow(card, { label, count: rows, selected }, longest) {
  const { view, facet } = card;
  // A choice has only a label, so whether it is a date is judged by its column.
  const mayBeDate = !isPlain(facet) || view.summary(facet.column)?.type === "date";
  const text = mayBeDate ? label.replace(/^([\d-]{10})T00:00:00Z$/, "$1") : label;
  const edit = (/** @type {MouseEvent} */ event) =>
    view.attempt(() => {
      view.requirePresent();
      const click = {
        on: "choice",
        facet: card.facet.config,
        from: label,
        revision: view.revision,
      };
      openEditor(
        /** @type {HTMLElement} */ (/** @type {Element} */ (event.target).closest("li")),
        { label: `New value for ${count(rows, "row")}`, text },
        { Apply: async (to) => to !== text && view.click({ ...click, to }) },
      );
    });
  return h(
    "li",
    {},
    bar(`choice ${label}`, textNode(text), rows, longest, selected, () =>
      card.change({ do: "toggle", label }),
    ),
    isPlain(card.facet) &&
      iconButton(components.editIcon, `Edit ${text}`, edit, {
        class: "ir-on-hover",
        tabindex: -1,
      }),
  );
}

/**
 * @param {Card} card
 * @param {"blank" | "error"} kind
 * @param {string} field
 * @param {number} longest
 */
function specialRow(card, kind, field, longest) {
  const selected = Boolean(card.facet.config[field]);
  const label = h("i.ir-muted.ir-text", {}, `(${kind})`);
  return (
    (selected || card.facet[kind] > 0) &&
    h(
      "li",
      {},
      bar(kind, label, card.facet[kind], longest, selected, () => card.set({ [field]: !selected })),
    )
  );
}

/**
 * @param {string} key
 * @param {HTMLElement} label
 * @param {number} rows
 * @param {number} longest
 * @param {boolean} selected
 * @param {() => unknown} toggle
 */
function bar(key, label, rows, longest, selected, toggle) {
  return button([label, " ", h("span.ir-count", {}, number(rows))], toggle, {
    class: "ir-choice",
    "aria-pressed": selected,
    "data-key": key,
    tabindex: -1,
    style: { "--share": `${(100 * rows) / longest}%` },
  });
}

/**
 * Whether its choices are the cells themselves, and so can be edited.
 * @param {Facet} facet
 */
function isPlain({ config }) {
  return /^(grel:)?value$/.test(config.expression);
}
