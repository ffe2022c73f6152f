/** OpenDocument spreadsheets, in and out. */
package dev.irefine.grid.format.ods;
