/**
 * The code that importers share to turn records into a table: finding the header row, naming the
 * columns, building blocks from text fields, and the notes about what was skipped.
 */
package dev.irefine.formats.table;
