/**
 * MARC 21 and MARCXML. {@link dev.irefine.formats.marc.MarcColumns} says how a record becomes rows.
 */
package dev.irefine.formats.marc;
