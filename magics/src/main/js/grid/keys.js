/** @import { TableGrid } from "./table-grid.js" */

/**
 * Moves the cursor through the cells and both headers, and acts on the cell under it.
 * @param {TableGrid} grid
 * @returns {import("@lumino/datagrid").DataGrid.IKeyHandler}
 */
export function keyHandler(grid) {
  return {
    isDisposed: false,
    dispose() {},
    onKeyDown(_, event) {
      const action = event.altKey ? undefined : actionOf(grid, event);
      if (action) {
        event.preventDefault();
        event.stopPropagation();
        action();
      }
    },
  };
}

/**
 * @param {TableGrid} grid
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf(grid, { key, ctrlKey, metaKey, shiftKey }) {
  const { actions, cursor } = grid;
  const { row, column } = cursor;
  const move =
    (/** @type {number} */ toRow, toColumn = column) =>
    () =>
      grid.moveTo({ row: toRow, column: toColumn });
  const turn = (/** @type {number} */ direction) => () => {
    const { rowHeight } = grid.defaultSizes;
    const rows = direction * Math.max(1, Math.floor(grid.pageHeight / rowHeight));
    grid.scrollBy(0, rows * rowHeight);
    grid.moveTo({ row: Math.max(0, row + rows), column });
  };
  const withControl = {
    ArrowUp: move(0),
    ArrowDown: move(Infinity),
    ArrowLeft: move(row, 0),
    ArrowRight: move(row, Infinity),
    Home: move(0, 0),
    End: move(Infinity, Infinity),
    c: () => actions.copy(cursor),
  };
  const alone = {
    ArrowUp: move(row - 1),
    ArrowDown: move(row + 1),
    ArrowLeft: move(row, column - 1),
    ArrowRight: move(row, column + 1),
    Home: move(row, 0),
    End: move(row, Infinity),
    PageUp: turn(-1),
    PageDown: turn(1),
    Enter: () => actions.activate(cursor),
    F2: () => actions.activate(cursor),
    " ": () => actions.openMenu(cursor),
    ContextMenu: () => actions.openMenu(cursor),
    F10: shiftKey ? () => actions.openMenu(cursor) : undefined,
  };
  return Reflect.get(ctrlKey || metaKey ? withControl : alone, key);
}
