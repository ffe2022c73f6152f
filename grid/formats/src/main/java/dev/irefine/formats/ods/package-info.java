/** Imports and exports OpenDocument spreadsheets. */
package dev.irefine.formats.ods;
