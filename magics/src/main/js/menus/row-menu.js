/**
 * @param {import("../workbench/view.js").View} view
 * @param {import("../types.js").Page} page
 * @param {number} index of the row in the page
 * @returns {import("../widgets/menu.js").Item[]}
 */
export function rowMenu(view, { rowNumbers, starred, flagged, mode }, index) {
  const only = { revision: view.revision, row: rowNumbers[index] };
  const inRecords = mode === "records";
  const alone = inRecords ? [["--mode", "rows"]] : [];
  /** @type {(label: string, magic: string, options: string[][]) => import("../widgets/menu.js").Item} */
  const item = (label, magic, options) => ({
    label,
    run: () => view.run({ magic, options }, only),
  });
  const off = [...alone, ["--off"]];
  return [
    starred[index] ? item("Unstar", "star", off) : item("Star", "star", alone),
    flagged[index] ? item("Unflag", "flag", off) : item("Flag", "flag", alone),
    "-",
    item("Remove this row", "remove-rows", alone),
    ...(inRecords ? [item("Remove this record", "remove-rows", [["--mode", "records"]])] : []),
  ];
}
