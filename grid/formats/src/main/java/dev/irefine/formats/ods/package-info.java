/** OpenDocument spreadsheets, in and out. */
package dev.irefine.formats.ods;
