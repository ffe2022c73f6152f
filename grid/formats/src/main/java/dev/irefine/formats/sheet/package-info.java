/**
 * The code that spreadsheet formats share: choosing a sheet, collecting cells into rows, and
 * converting values for import and export.
 */
package dev.irefine.formats.sheet;
